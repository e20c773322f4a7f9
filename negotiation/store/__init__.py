"""A run folder: its manifest, records and journal, their totals, and importing games into one."""

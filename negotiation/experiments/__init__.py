"""Running games and probes: studies, the match loop, the journal and the executors."""

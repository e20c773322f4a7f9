"""Which job runs when and where: limits, the cap, guards and workers."""

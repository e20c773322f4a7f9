"""Ask a recorded seat, privately, what it takes the talk to have settled."""

"""What is known about one round: its facts, its labels and its lost points."""

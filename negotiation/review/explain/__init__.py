"""Fresh endings of a recorded round: where to play them, and what they show."""

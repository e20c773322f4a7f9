"""One game: its seats, its calls, the repairs' hooks and the replay of a fork."""

"""A run's rows and columns."""

"""Exact answers about a scenario. `oracle` is the way in."""

"""New scenarios. `search` is the way in."""

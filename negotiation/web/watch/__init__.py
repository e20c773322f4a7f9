"""A page that follows a run folder. It only reads."""

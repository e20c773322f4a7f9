"""People take seats in a browser: who sits where, what each may see, and their requests."""

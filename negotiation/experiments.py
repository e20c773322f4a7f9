"""A released import path, which never had names of its own. See `store`, `study`, `match` and `runner`."""

"""A table that guests join over SSH, on any one of its screens."""

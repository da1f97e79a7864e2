"""This package plans a table, and runs its rematches and parties."""

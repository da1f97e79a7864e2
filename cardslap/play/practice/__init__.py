"""This package holds the lesson and the reflex drill."""

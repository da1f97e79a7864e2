"""The lesson and the reflex drill."""

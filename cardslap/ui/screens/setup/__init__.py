"""Setting the table: who plays what, with which keys, under which rules."""

"""Between Textual and a terminal, near or far: its bytes in, and whole frames out."""

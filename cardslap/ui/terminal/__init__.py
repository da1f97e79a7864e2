"""Between the pages and a terminal: its bytes in, its bytes out, and the Textual app round them."""

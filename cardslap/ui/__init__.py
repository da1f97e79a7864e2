"""Everything on screen. Pages paint on a canvas; `terminal` shows it and reads the keys."""

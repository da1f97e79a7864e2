"""Cards, hands and lettering as pixels. A cell is one pixel wide and two high. No game logic is here."""

"""From a planned table to rematches and parties."""

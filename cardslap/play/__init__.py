"""Running games: the tick loop, the referee in front of it, seats, rematches and simulation."""

"""Running one game in real time: the tick loop, lag, handicaps and who sits where."""

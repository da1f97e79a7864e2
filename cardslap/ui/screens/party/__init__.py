"""A party: its set-up, the scoreboard between its games, and the podium."""

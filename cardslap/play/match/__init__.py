"""This package runs one game in real time, with its tick loop, lag, handicaps and seats."""

"""Combinations as data: their terms, the notation for them, their odds, and the option `own`."""

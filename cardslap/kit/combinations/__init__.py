"""This package holds combinations as data: their terms, their notation and their odds."""

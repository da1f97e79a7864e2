"""Themes, settings and the keyboard test."""

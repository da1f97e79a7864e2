"""What is kept on disk: settings, themes, the last table and saved games."""

"""Reading users' CSV and xlsx tables, and writing CSV."""

"""Visitors' posts: import, spam filtering, classification and theme extraction."""

"""Garden layouts for a small site: reading them, checking them and generating new ones."""

"""Change between repeated surveys of a park."""

"""Prioritizing remedial works by their predicted effect on scores."""

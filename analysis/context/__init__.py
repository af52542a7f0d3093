"""Neighbourhood context: street blocks and their built-environment variables."""

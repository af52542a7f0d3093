"""Desk studies. Nothing here accesses a database."""

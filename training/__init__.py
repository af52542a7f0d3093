"""Fitting, validating and explaining models. Nothing here accesses a database."""

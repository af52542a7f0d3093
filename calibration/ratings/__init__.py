"""Parsing rating tables, screening raters and measuring inter-rater agreement."""

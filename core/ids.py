"""Deterministic identifiers."""

import hashlib


def derive_id(*parts: object) -> str:
    """Return "p" followed by 20 hex digits of the SHA-256 of `repr(parts)`.

    Ids are stored, so each part's `repr` must be stable across releases. The prefix stops a
    spreadsheet from converting an id such as 12e45… to a number.
    """
    return "p" + hashlib.sha256(repr(parts).encode()).hexdigest()[:20]

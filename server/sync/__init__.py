"""The server's side of sync: receiving surveys, and signing and releasing bundles."""

"""The crew's phone page and its HTTP API."""

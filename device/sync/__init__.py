"""Uploading surveys to the server, and installing the bundles that it releases."""

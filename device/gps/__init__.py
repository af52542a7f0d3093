"""The gpsd client, and validation of the fixes that it reports."""

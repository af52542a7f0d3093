"""Survey records and their store, the ingest of input files, outputs and route planning."""

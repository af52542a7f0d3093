"""Jobs that read the server's data to rescore views and retrain models."""

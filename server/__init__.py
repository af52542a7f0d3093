"""Everything that needs server.db: sync, rating studies, retraining, reports and the web app."""

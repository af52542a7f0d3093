"""Infrastructure that is independent of surveys: errors, files, SQLite, configuration, threads."""

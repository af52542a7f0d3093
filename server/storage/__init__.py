"""The server's database and image directory. All of the server's SQL is here."""

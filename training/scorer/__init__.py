"""Training tree models on ratings, with spatial cross-validation, and deciding on promotion."""

"""Training the heads that estimate a scene: sightlines, the horizon, blur and the embedding."""

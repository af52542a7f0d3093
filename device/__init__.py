"""The rig: cameras, GPS, capture triggers, the main loop and the phone page."""

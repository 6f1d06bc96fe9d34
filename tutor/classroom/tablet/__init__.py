"""What a pupil's tablet shows while the class does something together."""

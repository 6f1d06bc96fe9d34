"""The server of the app and the classroom."""

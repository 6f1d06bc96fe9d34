"""What takes a conversation to its page: a WebSocket, or a widget in a notebook."""

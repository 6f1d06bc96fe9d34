"""What a child sees and taps. No screen knows a widget, a socket or a file."""

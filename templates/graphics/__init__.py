"""What everything shown is built from: geometry, our pictures, layers and fonts."""

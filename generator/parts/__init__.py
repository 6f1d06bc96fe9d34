"""What `--parts` names, each laid out as pages."""

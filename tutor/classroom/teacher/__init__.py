"""The teacher's page, and the page to project."""

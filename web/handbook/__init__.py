"""The handbook for parents and teachers: one source for the home page, the site and docs/."""

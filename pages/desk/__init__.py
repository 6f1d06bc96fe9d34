"""Grown-ups' screens, such as the home page and the workshop: they scroll, have fields, and may take their time."""

"""Markup for the page: pictures, the table, and its animation."""

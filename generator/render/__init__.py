"""Laid-out pages as PDF, and a PDF as pixels."""

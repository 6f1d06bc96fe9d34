"""A week for a class: five plans, and the pages that they use."""

"""A photo of our drawing sheet, as the picture inside its frame."""

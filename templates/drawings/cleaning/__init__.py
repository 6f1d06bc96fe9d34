"""From a photo of a drawing to its figure, upright on white. OpenCV does the seeing."""

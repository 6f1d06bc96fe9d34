"""The edition that is being made, and all that the workshop keeps on the disk. It knows no screen."""

"""Where things go on a sheet, in millimetres. Nothing here draws."""

"""The bare paper on a sheet, the light that falls on it, and the pale paint that must not pass for it."""

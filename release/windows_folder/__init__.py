"""The steps by which `release/windows.py` makes the Windows folder."""

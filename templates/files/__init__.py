"""Users' files: reading them within limits, telling their faults, and writing without leaving half of one."""

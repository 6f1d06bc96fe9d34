"""Where the tutor keeps progress and notebooks."""

from pathlib import Path

from platformdirs import user_data_path


def default_data_dir() -> Path:
    return user_data_path("robin-hound", appauthor=False)

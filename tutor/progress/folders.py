"""Where the tutor keeps progress, notebooks and reports."""

from pathlib import Path

from platformdirs import user_data_path

REPORT_PREFIX = "robin-hound-report-"


def default_data_dir() -> Path:
    return user_data_path("robin-hound", appauthor=False)


def reports_dir(data_dir: Path) -> Path:
    return data_dir / "reports"


def written_reports(data_dir: Path) -> list[Path]:
    """In every language."""
    return [file for kind in ("html", "csv") for file in reports_dir(data_dir).glob(f"{REPORT_PREFIX}*.{kind}")]

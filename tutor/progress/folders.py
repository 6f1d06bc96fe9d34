"""Where the tutor keeps progress, notebooks and reports."""

from pathlib import Path

from platformdirs import user_data_path

from ...templates.files.writing import remove_leftovers

REPORT_PREFIX = "robin-hound-report-"
LOG_NAME, OLD_LOG_NAME = "tutor.log", "tutor.old.log"


def default_data_dir() -> Path:
    return user_data_path("robin-hound", appauthor=False)


def notebooks_dir(data_dir: Path) -> Path:
    return data_dir / "notebooks"


def today_dir(data_dir: Path) -> Path:
    return data_dir / "today"


def reports_dir(data_dir: Path) -> Path:
    return data_dir / "reports"


def written_reports(data_dir: Path) -> list[Path]:
    """In every language."""
    return [file for kind in ("html", "csv") for file in reports_dir(data_dir).glob(f"{REPORT_PREFIX}*.{kind}")]


def delete_traces(data_dir: Path) -> None:
    """The files that may name any child, and cannot be rid of just one. Raises `OSError`."""
    remove_leftovers(reports_dir(data_dir))
    for file in (data_dir / LOG_NAME, data_dir / OLD_LOG_NAME, *written_reports(data_dir)):
        file.unlink(missing_ok=True)

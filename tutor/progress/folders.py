"""Where the tutor keeps progress, notebooks and reports."""

from pathlib import Path

from ...templates.files.writing import remove_leftovers
from ...templates.wording.letters import is_mark

REPORT_PREFIX = "robin-hound-report-"
LOG_NAME, OLD_LOG_NAME = "tutor.log", "tutor.old.log"
CLASSES_FOLDER, CLASS_FILE = "classes", "class.json"
_LONGEST_IN_A_NAME = 40


def default_data_dir() -> Path:
    from platformdirs import user_data_path  # the browser lacks it, and names its reports here too

    return user_data_path("robin-hound", appauthor=False)


def data_dir_of(class_dir: Path) -> Path:
    is_later_class = class_dir.parent.name == CLASSES_FOLDER and (class_dir / CLASS_FILE).exists()
    return class_dir.parent.parent if is_later_class else class_dir


def notebooks_dir(data_dir: Path) -> Path:
    return data_dir / "notebooks"


def today_dir(data_dir: Path) -> Path:
    return data_dir / "today"


def reports_dir(data_dir: Path) -> Path:
    return data_dir / "reports"


def in_file_name(name: str) -> str:
    """Its letters and digits, each word with a hyphen after it."""
    words = "".join(letter if letter.isalnum() or is_mark(letter) else " " for letter in name[:_LONGEST_IN_A_NAME])
    return "".join(f"{word}-" for word in words.split())


def written_reports(data_dir: Path) -> list[Path]:
    """In every language."""
    return [file for kind in ("html", "csv") for file in reports_dir(data_dir).glob(f"{REPORT_PREFIX}*.{kind}")]


def delete_traces(data_dir: Path) -> None:
    """The files that may name any child, and cannot be rid of just one. Raises `OSError`."""
    remove_leftovers(reports_dir(data_dir))
    # The home page has one log for all classes.
    logs = [folder / name for folder in (data_dir, data_dir_of(data_dir)) for name in (LOG_NAME, OLD_LOG_NAME)]
    for file in (*logs, *written_reports(data_dir)):
        file.unlink(missing_ok=True)

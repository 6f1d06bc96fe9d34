"""What runs in the process of a program: `rh-tutor`'s own launch, which tells the home page in place of a person."""

import json
import sys
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

from ...templates.edition.language_choice import load_messages
from ...templates.edition.spec import load_spec
from ...templates.files.disk_faults import disk_fault
from ...templates.files.faults import Fault, InputError
from ...templates.terminal.console import say
from ...tutor.launch import Launch
from ...tutor.lifetime import follow_parent

MARK = "\x1e"  # begins a line for the home page


class _Launch(Launch):
    def show(self, url: str, for_pupils: str = "") -> None:
        _tell(links=[for_pupils or url, url])

    def tell_unsaved(self, cause: Fault) -> None:
        _tell(faults=[cause])


def _tell(links: Iterable[str] = (), faults: Iterable[Fault] = ()) -> None:
    say(MARK + json.dumps({"links": list(links), "faults": [asdict(fault) for fault in faults]}, default=str))


def _run(kind: str, lang: str, spec_file: str, host: str, data_dir: str, class_id: str) -> None:
    follow_parent()
    try:
        spec = load_spec(spec_file or None)
        folder = Path(data_dir) if data_dir else None
        launch = _Launch(spec, load_messages(lang, spec), folder, host, None, False, class_id)
        launch.is_watched = True
        if kind == "lab":
            launch.notebook()
        else:
            launch.app(has_teacher=kind == "class")
    except InputError as error:
        _tell(faults=error.faults)
    except OSError as error:
        _tell(faults=[disk_fault(error)])


if __name__ == "__main__":
    _run(*sys.argv[1:])

"""Reading `--home-lang`: the families' languages, each by its code, its own name or its file."""

import os
import re
from collections.abc import Sequence

from ..templates.edition.spec import Spec
from ..templates.edition.translations.home_file import home_languages, read_home_file
from ..templates.files.faults import Fault, InputError, quoted
from ..templates.files.reading import typed_path
from ..templates.wording.languages import Language, language_code
from ..templates.wording.letters import folded
from ..templates.wording.messages import best_match
from .options import ALL_PARTS

_FLAG = "--home-lang"
_FILE_NAME = re.compile(r"[./\\]")


def read_home_langs(
    given: Sequence[str] | str, spec: Spec, faults: list[Fault]
) -> tuple[tuple[str, ...], tuple[Language, ...]]:
    """The codes in the order given, and the files that were among them. What is wrong is added to the faults."""
    if not given and not isinstance(given, str):  # the usual kit need not wait for the letter's languages
        return (), ()
    entries = _entries(given) if isinstance(given, str) else list(map(str, given))
    files = {}
    for entry in filter(_FILE_NAME.search, dict.fromkeys(entries)):
        try:
            files[entry] = read_home_file(typed_path(entry))
        except InputError as error:
            faults += error.faults
    offered = home_languages([*spec.home_languages, *files.values()])
    by_name = {folded(language.name): code for code, language in offered.items()}
    choices = ", ".join(f"{code} ({language.name})" for code, language in offered.items())
    if not entries:
        faults.append(Fault("option.empty", {"choices": choices}, key=_FLAG))
    codes: list[str] = []
    for entry in entries:
        word = folded(entry)
        if _FILE_NAME.search(entry):
            codes += [files[entry].code] if entry in files else []
        elif word == ALL_PARTS:
            codes += offered
        elif code := by_name.get(word) or best_match(language_code(word) or "?", offered):
            codes.append(code)
        else:
            faults.append(Fault("option.home_lang", {"value": quoted(entry), "choices": choices}, key=_FLAG))
    return tuple(dict.fromkeys(codes)), tuple(files.values())


def _entries(typed: str) -> list[str]:
    """Spaces part codes, but a file's name may hold them, and commas too."""
    if _FILE_NAME.search(typed) and os.path.isfile(typed_path(typed)):  # noqa: PTH113 - Path's own raises for a long name
        return [typed]
    pieces = [piece.strip() for piece in re.split("[,;，、]", typed)]
    return [entry for piece in pieces for entry in ([piece] if _FILE_NAME.search(piece) else piece.split())]

"""The commented spec that `rh-print --new-spec` writes for a user to edit."""

import json
from pathlib import Path

from ..files.disk_faults import disk_fault
from ..files.faults import FileError
from ..files.reading import file_error
from ..files.writing import write_all
from ..wording.line_breaks import wrapped
from ..wording.messages import Messages
from .own_pictures import DOGS, things_in
from .robbers import SHAPES
from .spec import FORMAT, NUMBERS, load_spec

_COMMENT_WIDTH = 100


def write_starter(path: Path, text: str) -> None:
    """Never over a file that is there already."""
    try:
        if path.exists():
            raise file_error(path, "starter.exists")
        path.parent.mkdir(parents=True, exist_ok=True)
        write_all({path: text.encode()})
    except OSError as error:
        raise FileError([disk_fault(error)]) from None


def starter_spec(messages: Messages) -> str:
    spec = load_spec()

    def comment(key: str) -> str:
        text = messages.text(f"starter.{key}", shapes=", ".join(SHAPES), forms=", ".join(messages.grammar.forms))
        return "\n".join(f"# {line}" for line in wrapped(text, _COMMENT_WIDTH))

    lines = [comment("about"), f"format = {FORMAT}", ""]
    lines += [comment("files"), "languages = []", "scenarios = []"]
    lines += [comment("home_languages"), "home_languages = []", ""]
    lines += ["[game]", comment("cast"), f"cast = {json.dumps(spec.rules.cast)}"]
    for key in NUMBERS:
        if f"starter.{key}" in messages.texts:
            lines += [comment(key), f"{key} = {getattr(spec.rules, key)}"]
    dogs = json.dumps([messages.dog_name(seat) for seat in range(DOGS)], ensure_ascii=False)
    lines += [comment("names"), f'# title = "{messages.text("game.title")}"', f"# dogs = {dogs}"]
    lines += ["", comment("treasures"), "[treasures]", *(f"{bags} = {count}" for bags, count in spec.rules.treasures)]
    lines += ["", comment("robbers"), comment("pictures"), comment("forms_list")]
    for robber in spec.robbers.values():
        lines += [f"[robbers.{robber.id}]", f'color = "{robber.color}"', f'shape = "{robber.shape}"']
        noun = robber.noun(messages)
        forms = list(noun.forms.values())
        written = json.dumps(forms if len(set(forms)) > 1 else forms[0], ensure_ascii=False)
        lines += [f'# name = "{noun}"', f"# forms = {written}", f'# picture = "{robber.id}.jpg"', ""]
    lines.append(comment("own_pictures"))
    for thing in things_in(spec.rules):
        lines += [f"[pictures.{thing}]", f'# picture = "{thing}.jpg"', ""]
    return "\n".join(lines)

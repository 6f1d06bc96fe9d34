"""One page that says what is stored, where, for how long and for whom. It states facts, and gives no legal advice."""

from importlib.metadata import version
from pathlib import Path

from ....pages.markup import Html, document, tag
from ....templates.wording.messages import Messages
from ....tutor.progress.store import today

# What each row of the sheet speaks for: the progress file's tables, and files in a class's folder or the data folder.
# The sheet prints these names, and a test compares them with what is really written.
_TABLES = {
    "child": ("learners", "enrolments", "passwords"),
    "learning": ("lessons", "solutions", "rules", "shown", "games", "choices"),
    "help": ("help",),
}
_FILES = {
    "today": ("today/*.json",),
    "reports": ("reports/*.html", "reports/*.csv"),
    "log": ("tutor.log", "tutor.old.log"),
    "drawings": ("notebooks/*.toml", "notebooks/*-pictures/", "notebooks/.workshop/"),
    "notebooks": ("notebooks/*.ipynb", "notebooks/.ipynb_checkpoints/", "notebooks/.jupyter/"),
    "settings": ("class.json", "settings.json", ".home/", "*.lock", ".*.part"),
}
_SECTIONS = {
    "who": ("computer", "pupils", "phone"),
    "network": ("lesson", "photos", "tablets"),
    "rights": ("export", "delete", "copies"),
}
_STYLE = """
@page { size: A4; margin: 11mm 12mm; }
body { max-width: 186mm; margin: 1em auto; padding: 0 12px; color: #000; background: #fff;
  font: 14px/1.27 system-ui, sans-serif; overflow-wrap: break-word; }
@media print { body { margin: 0; padding: 0; font-size: 8.8pt; } button { display: none; } }
button { float: right; padding: .6em 1.2em; font: inherit; font-weight: bold; cursor: pointer; }
h1 { margin: 0; font-size: 1.6em; } h2 { margin: .7em 0 .2em; font-size: 1.15em; }
p { margin: .3em 0; } ul { margin: 0; padding-left: 1.2em; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .15em .4em; border: 1px solid #888; text-align: left; vertical-align: top; }
td:nth-child(2) { width: 27%; } td:nth-child(3) { width: 23%; }
code { font-size: .88em; overflow-wrap: anywhere; }
"""


def privacy_sheet(messages: Messages, data_dir: Path) -> str:
    def text(key: str) -> str:
        return messages.text(f"home.privacy.{key}")

    def row(key: str, *place: str) -> Html:
        return tag("tr", tag("td", text(f"what.{key}")), tag("td", *place), tag("td", text(f"until.{key}")))

    title = messages.text("home.privacy.title", game=messages.text("game.title"))
    progress = tag("code.file", "progress.sqlite3*")
    rows = [row(key, progress, ": ", *_names("table", tables)) for key, tables in _TABLES.items()]
    rows += [row(key, *_names("file", files)) for key, files in _FILES.items()]
    headings = tag("tr", *(tag("th", text(f"column.{each}")) for each in ("what", "where", "until")))
    sections = (
        tag("section", tag("h2", text(f"{name}.title")), tag("ul", *(tag("li", text(f"{name}.{key}")) for key in keys)))
        for name, keys in _SECTIONS.items()
    )
    return document(
        messages,
        title,
        _STYLE,
        tag("button", text("print"), attributes={"type": "button", "onclick": "print()"}),
        tag("h1", title),
        tag("p", messages.text("home.privacy.about", version=version("robin-hound"), date=today())),
        tag("h2", text("stored")),
        tag("p", text("folder"), " ", tag("code", str(data_dir))),
        tag("p", text("classes")),
        tag("table", tag("thead", headings), tag("tbody", *rows)),
        *sections,
    )


def _names(kind: str, names: tuple[str, ...]) -> list[str]:
    parts = [part for name in names for part in (tag(f"code.{kind}", name), ", ")]
    return parts[:-1]

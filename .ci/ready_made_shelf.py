"""What output/ holds for one language and paper: its files, named in that language, and their index."""

import re
import tomllib
from dataclasses import replace
from pathlib import Path

from robin_hound.generator import Options
from robin_hound.generator.job import job_for
from robin_hound.generator.parts.home.sheet import home_sheets
from robin_hound.generator.print_panel.needs import NEEDS
from robin_hound.generator.production import kit_in_memory, pdf_file
from robin_hound.templates.graphics.pictures import INKS
from robin_hound.templates.wording.languages import built_in_language
from robin_hound.templates.wording.messages import built_in_messages

KITS = [("en", "a4"), ("en", "letter"), ("de", "a4"), ("zh", "a4")]
WORDS = tomllib.loads(Path(__file__).with_name("ready_made.toml").read_text(encoding="utf-8"))


def first_index() -> str:
    lines = ["# Robin Hound", ""]
    for lang, paper in KITS:
        question = built_in_messages(lang).text("printing.need")
        lines.append(f"- [{built_in_language(lang).name}, {paper.title()}: {question}]({lang}-{paper}/README.md)")
    return "\n".join(lines) + "\n"


def named(*words: object) -> str:
    return "-".join(re.findall(r"\w+", " ".join(map(str, words))))


class Shelf:
    def __init__(self, lang: str, paper: str) -> None:
        self._options = Options(lang=lang, paper=paper)
        self._messages, self._words = built_in_messages(lang), WORDS[lang]
        self._files: dict[str, bytes] = {}
        self._index = [f"# {self._messages.text('printing.need')}", self._words["about"].format(paper=paper.title())]
        self._sections, self._folder = 0, ""

    def files(self) -> dict[str, bytes]:
        """By their paths."""
        self._today()
        self._game()
        for need in ("lesson", "week"):
            self._section(need)
            self._list(self._links(parts=NEEDS[need].parts, is_numbered=True))
        self._letters()
        self._to_draw_on()
        return {**self._files, "README.md": ("\n\n".join(self._index) + "\n").encode()}

    def _today(self) -> None:
        self._section("today")
        self._list([link for ink in INKS for link in self._links(parts="quick", ink=ink, variant=self._ink(ink))])

    def _game(self) -> None:
        self._section("game")
        words, usual, *other_inks = self._words, *INKS
        self._index.append(words["guide_first"])
        self._both_kinds(usual)
        self._index.append(words["extras"])
        boxes = [*self._links(parts="box"), *self._links(parts="box", sides="fold", variant=words["fold"])]
        self._list([*self._links(parts="table-help"), *boxes])
        for ink in other_inks:
            self._folded_away(self._ink(ink), lambda ink=ink: self._both_kinds(ink))
        self._folded_away(words["large"], lambda: self._both_kinds(usual, words["large_folder"], card_size="large"))
        self._folded_away(words["slipped"], self._printer_test)
        self._folded_away(words["twice"], self._fed_twice)

    def _both_kinds(self, ink: str, folder: str = "", **options: object) -> None:
        """The cards and their guide differ, and the board and the rules are the same."""
        rows = []
        for sides in ("duplex", "fold"):
            made = self._made(ink=ink, sides=sides, **options)
            links = []
            for number, file in enumerate(made, 1):
                variant = self._words[sides] if file.part in ("guide", "cards") else ""
                name = f"{named(folder or self._ink(ink))}/{named(number, file.name(self._messages), variant)}"
                links.append(self._link(f"{number}. {file.name(self._messages)}", name, file.data))
            rows.append(f"{self._words[f'if_{sides}']} {' · '.join(links)}")
        self._list(rows)

    def _printer_test(self) -> None:
        self._index.append(self._messages.text("printing.about.test"))
        self._list(self._links(parts="calibration"))

    def _fed_twice(self) -> None:
        """These keep their names, because the test sheet tells which file to print next."""
        folder, files = named(self._words["twice_folder"]), self._made(sides="manual")
        self._index.append(self._words["twice_about"])
        own = [file for file in files if file.part in ("guide", "cards")]
        self._list([self._link(file.name(self._messages), f"{folder}/{file.path.stem}", file.data) for file in own])

    def _letters(self) -> None:
        """All in one file, which stores the pictures once."""
        self._section("home")
        job = job_for(replace(self._options, home_lang="all", ink="outline"))
        sheets, title = home_sheets(job), self._messages.text("part.home")
        assert all(len(sheet.pages) == 1 for sheet in sheets)
        together = replace(sheets[0], pages=tuple(sheet.pages[0] for sheet in sheets), title=title)
        self._list([self._link(title, named(title), pdf_file(job, together, "").data)])
        pages = (f"{number} {sheet.title.rpartition(' · ')[2]}" for number, sheet in enumerate(sheets, 1))
        self._index.append(f"{self._words['pages']} {' · '.join(pages)}")

    def _to_draw_on(self) -> None:
        self._section("drawing-sheet")
        self._list(self._links(parts="drawing-sheet", ink="outline"))
        self._section("blank-cards")
        self._index.append(self._words["same_backs"])
        rows = []
        for sides in ("duplex", "fold"):
            links = []
            for ink in INKS:
                [file] = self._made(parts="blank-cards", sides=sides, ink=ink)
                name = named(file.name(self._messages), self._words[sides], self._ink(ink))
                links.append(self._link(self._ink(ink), name, file.data))
            rows.append(f"{self._words[f'if_{sides}']} {' · '.join(links)}")
        self._list(rows)

    def _section(self, need: str) -> None:
        self._sections += 1
        title = self._messages.text(f"printing.needs.{need}")
        self._folder = named(self._sections, title)
        self._index += [f"## {title}", self._messages.text(f"printing.about.{need}")]

    def _folded_away(self, summary: str, write) -> None:
        self._index.append(f"<details><summary>{summary}</summary>")
        write()
        self._index.append("</details>")

    def _list(self, items: list[str]) -> None:
        self._index.append("\n".join(f"- {item}" for item in items))

    def _links(self, variant: str = "", is_numbered: bool = False, **options: object) -> list[str]:
        links = []
        plans_first = sorted(self._made(**options), key=lambda file: file.role != "plans")
        for number, file in enumerate(plans_first, 1):
            title = file.name(self._messages)
            sheets = self._messages.text("count.sheets", count=file.sheets)
            name = named(number if is_numbered else "", title, variant)
            links.append(
                f"{self._link(self._messages.listed(filter(None, (title, variant))), name, file.data)} ({sheets})"
            )
        return links

    def _link(self, words: str, name: str, data: bytes) -> str:
        path = f"{self._folder}/{name}.pdf"
        assert self._files.setdefault(path, data) == data, f"two files are called {path}"
        return f"[{words}]({path})"

    def _made(self, **options: object) -> list:
        return kit_in_memory(job_for(replace(self._options, **options))).files

    def _ink(self, ink: str) -> str:
        return self._messages.text(f"site.answer.{ink}")

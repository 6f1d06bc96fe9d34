"""The experiments notebook, built from the language files."""

from pathlib import Path

from ...engine.simulate import TURN_CAP
from ...templates.edition.language_choice import load_messages
from ...templates.edition.spec import Spec, load_spec
from ...templates.wording.languages import built_in_codes
from ...templates.wording.messages import Messages
from ..experiments.plans import DEFAULT_GAMES, richer_treasures
from .cells import Cell, literal, marked_up, notebook_file, prose
from .walkthrough import FOLDER, notebook_name


def experiments_notebook(spec: Spec, messages: Messages, to_be_signed: bool = False) -> bytes:
    rules = spec.rules
    values = {
        "game": messages.text("game.title"),
        "cards": messages.text("count.treasure_cards", count=rules.winning_treasures),
        "bags": messages.text("count.bags", count=rules.winning_gold),
    }

    def text(key: str) -> str:
        return marked_up(messages.spans(f"experiments.{key}", **values))

    cells: list[Cell] = [
        prose(f"# {text('notebook.title')}", text("notebook.intro"), text("notebook.how")),
        ("code", _first_lines(spec, messages)),
        prose(f"## {text('notebook.uncertainty_title')}", text("notebook.uncertainty")),
    ]
    for number, (topic, games) in enumerate(DEFAULT_GAMES.items(), 1):
        cards = f"cards={richer_treasures(rules)}, " if topic == "treasures" else ""
        cells += [
            prose(f"## {number}. {text(f'{topic}.title')}", text(f"{topic}.intro")),
            ("code", f"experiments.{topic}({cards}players={rules.min_players}, games={games})"),
            prose(f"**{text('notebook.tasks')}**", f"- {text(f'{topic}.task_1')}\n- {text(f'{topic}.task_2')}"),
        ]
    return notebook_file(cells, messages, text("notebook.start"), to_be_signed)


def _first_lines(spec: Spec, messages: Messages) -> str:
    edition = f", spec={literal(str(spec.file))}" if spec.file else ""
    return (
        "from robin_hound.tutor.experiments import Experiments\n\n"
        f"experiments = Experiments(lang={literal(messages.code)}{edition}, turn_cap={TURN_CAP})"
    )


def built_in_experiments() -> dict[Path, bytes]:
    spec = load_spec()
    languages = (load_messages(code) for code in built_in_codes())
    return {FOLDER / notebook_name("experiments", each, spec): experiments_notebook(spec, each) for each in languages}

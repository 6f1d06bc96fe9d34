import json
import re

import nbformat
import pytest
from nbclient import NotebookClient

from robin_hound.templates.wording.languages import built_in_codes
from robin_hound.tutor.notebook.walkthrough import FOLDER, built_in_notebooks, place
from robin_hound.tutor.notebook.workshop import built_in_workshops

WIDGET = "application/vnd.jupyter.widget-view+json"


def without_pixels(notebook):
    """Another release of the WebP library may pack the same picture into other bytes."""
    return re.sub(rb'"image/webp": "[^"]+"', b"", notebook)


def test_the_committed_notebooks_are_up_to_date_and_small():
    notebooks = built_in_notebooks() | built_in_workshops()
    stale = [file.name for file, new in notebooks.items() if without_pixels(file.read_bytes()) != without_pixels(new)]
    assert max(file.stat().st_size for file in notebooks) < 140_000
    assert not stale, "run python -m robin_hound.tutor.notebook"


@pytest.mark.parametrize("lang", built_in_codes())
def test_the_notebook_executes_and_a_game_draws_itself(lang, tmp_path, monkeypatch):
    for name in ("XDG_DATA_HOME", "IPYTHONDIR"):
        monkeypatch.setenv(name, str(tmp_path))
    notebook = nbformat.read(FOLDER / f"robin-hound-{lang}.ipynb", as_version=4)
    nbformat.validate(notebook)
    game = "from robin_hound import engine, templates\nengine.Game.new(templates.load_spec().rules, 3, seed=7)"
    notebook.cells.append(nbformat.v4.new_code_cell(game))
    NotebookClient(notebook, timeout=120, store_widget_state=False).execute()
    start, *widgets, drawn = (cell.outputs for cell in notebook.cells if cell.cell_type == "code")
    assert not start and len(widgets) >= 22
    for widget, advice in widgets:
        assert WIDGET in widget.data and "ipywidgets" in widget.data["text/plain"] in advice.data["text/html"]
    assert f'lang="{lang}"' in drawn[0].data["text/html"]


def test_a_changed_copy_is_kept_and_one_that_was_only_run_is_renewed(tmp_path):
    file, (old, new, *_) = tmp_path / "mine.ipynb", built_in_notebooks().values()
    assert place(file, old)
    was_run = json.loads(old)
    was_run["cells"][1]["execution_count"] = 1
    was_run["cells"].append({"cell_type": "code", "source": []})
    file.write_text(json.dumps(was_run))
    assert place(file, new) and file.read_bytes() == new
    for changed in (new.replace(b"first-gift", b"first-card"), b"{ half a noteb", b"[]"):
        file.write_bytes(changed)
        assert not place(file, new) and file.read_bytes() == changed


def test_a_bad_value_gets_its_sentence_without_a_traceback(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    lines = (
        "from robin_hound.tutor.experiments import Experiments; Experiments('de').memory(players=6)",
        "Experiments('en', spec='nowhere.toml')",
    )
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, lines)))
    NotebookClient(notebook, timeout=120, allow_errors=True).execute()
    [players], [spec] = (cell.outputs[0].traceback for cell in notebook.cells)
    assert players.startswith("players: Gib eine ganze Zahl") and spec.startswith("nowhere.toml: There is no such")

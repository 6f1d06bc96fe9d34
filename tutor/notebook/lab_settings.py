"""A JupyterLab that is ready to project, and that neither reads nor changes the user's own Jupyter settings."""

import json
import os
from pathlib import Path

from jupyterlab_server.translation_utils import get_language_packs
from jupyterlab_server.workspaces_handler import WorkspacesManager

from ...templates.files.writing import write_all
from ...templates.wording.messages import Messages, best_match
from .extension import write_extension

_LOCALE_FILE = "@jupyterlab/translation-extension/plugin.jupyterlab-settings"
_WITHOUT_SIDE_BARS = {"layout-restorer:data": {"left": {"collapsed": True}, "right": {"collapsed": True}}}


def lab_settings(lasting: Path, passing: Path, messages: Messages) -> dict[str, object]:
    """Jupyter's options. `lasting` keeps what the teacher sets and trusts; `passing` is emptied at the end."""
    try:
        _choose_language(lasting / "settings", messages.code)
    except OSError:
        lasting = passing
        _choose_language(lasting / "settings", messages.code)
    # A fresh workspace each time, so that it never opens as the last lesson left it.
    workspace = {"data": _WITHOUT_SIDE_BARS, "metadata": {"id": "default"}}
    WorkspacesManager(str(passing / "workspaces")).save("default", json.dumps(workspace))
    # The kernels inherit these. The files in the first need permissions that a USB stick cannot keep.
    os.environ["JUPYTER_RUNTIME_DIR"] = str(passing / "runtime")
    os.environ["JUPYTER_CONFIG_DIR"] = str(passing / "config")
    os.environ["JUPYTER_DATA_DIR"] = str(passing / "data")
    os.environ["IPYTHONDIR"] = str(lasting / "ipython")
    os.environ["MPLCONFIGDIR"] = str(lasting / "matplotlib")
    write_extension(passing / "extensions", messages)
    return {
        "LabApp.extra_labextensions_path": passing / "extensions",
        "LabApp.user_settings_dir": lasting / "settings",
        "LabApp.workspaces_dir": passing / "workspaces",
        "NotebookNotary.data_dir": lasting,
    }


def _choose_language(settings: Path, lang: str) -> None:
    """English, unless JupyterLab's pack for the language is installed."""
    packs = {name.lower().replace("_", "-"): name for name in get_language_packs()[0]}
    file = settings / _LOCALE_FILE
    file.parent.mkdir(parents=True, exist_ok=True)
    write_all({file: json.dumps({"locale": packs[best_match(lang, packs) or "en"]}).encode()})

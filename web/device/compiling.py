"""Run under Pyodide while the site is built, as only that Python can write bytecode for itself."""

import importlib.util
import marshal
import sys
from pathlib import Path

from . import visit  # noqa: F401 - for all that it imports

_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # valid whatever became of the source


def compile_loaded(folder: str) -> None:
    """Every module that a start loads, into that folder."""
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if spec and str(spec.origin).endswith(".py"):
            name = spec.name.replace(".", "/") + ("/__init__" if spec.submodule_search_locations else "")
            code = compile(spec.loader.get_source(spec.name), f"{name}.py", "exec", dont_inherit=True)
            file = Path(folder, f"{name}.pyc")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(importlib.util.MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code))

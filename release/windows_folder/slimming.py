"""Deleting what the program never reads."""

import shutil
from pathlib import Path

_ANYWHERE = "__pycache__ *.pyi py.typed *.pxd *.pyx *.c *.h *.lib *.js.map *.orig"
_UNUSED = {
    ".": "vcamp140.dll vccorlib140.dll concrt140.dll msvcp140_*.dll vcruntime140_threads.dll zlib1.dll",
    "DLLs": "_test* _ctypes_test.pyd _tkinter.pyd xxlimited* *.ico",
    "Lib": "ensurepip idlelib test tkinter turtle.py turtledemo venv",
    "Lib/site-packages": ".lock bin *-stubs */tests */*/tests tornado/test *.dist-info/direct_url.json",
    "Lib/site-packages/cv2": "*ffmpeg*.dll",
    "Lib/site-packages/babel/locale-data": "*_*.dat",  # of regions, and we ask only for a language's plurals
    "Lib/site-packages/fontTools": "**/*.pyd **/*.txt",  # it works without, and then fits into the archive
    "Lib/site-packages/numpy": "f2py _core/include",
    "Lib/site-packages/matplotlib/mpl-data": "sample_data",
    # JupyterLab serves its second copy, in share/.
    "Lib/site-packages/jupyterlab": "galata schemas static themes",
    "Lib/site-packages/widgetsnbextension": "static",
    "share": "applications icons man jupyter/nbextensions",
}
_KEPT = ("de_DE.dat", "en_US.dat", "zh_Hans.dat", "zh_Hans_CN.dat")  # for JupyterLab's menus


def slim(program: Path) -> None:
    patterns = [f"**/{name}" for name in _ANYWHERE.split()]
    patterns += [f"{folder}/{name}" for folder, names in _UNUSED.items() for name in names.split()]
    for pattern in patterns:
        for path in list(program.glob(pattern)):
            if path.is_dir():
                shutil.rmtree(path)
            elif path.name not in _KEPT:
                path.unlink()

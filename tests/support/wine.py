"""The Windows folder under Wine. What Wine 8 lacks is made good here, and never in the product."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import tomllib
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from zipfile import ZipFile

import psutil
from filelock import FileLock

from windows_folder.interpreter import STEM, VERSION
from windows_folder.tools import conda_install, run

from .paths import ROOT
from .tutor_browser import need
from .waiting import until

KEPT = ROOT / "build" / "wine"  # from one run to the next
TOP = "Robin Hound"
LAUNCHER = "Robin Hound.cmd"
_SOURCE = ("engine", "templates", "pages", "generator", "tutor", "web", "release", "pyproject.toml")
_LINKER = "x86_64-w64-mingw32-ld"
_MARK = "RH_WINE_START"  # Wine's processes have no parent, so their environment tells which are ours


def windows_path(path):
    return "Z:" + str(Path(path).absolute()).replace("/", "\\")


@contextmanager
def _made_once(folder):
    """Gives whether the folder is still to be filled, while other workers wait."""
    KEPT.mkdir(parents=True, exist_ok=True)
    with FileLock(KEPT / f"{folder.name}.lock"):
        if is_new := not (folder / ".done").exists():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
        yield is_new
        (folder / ".done").touch()


@cache
def windows_zip():
    """Built again when any source has changed."""
    programs = ("wine", _LINKER, "micromamba")
    need(sys.platform == "linux" and all(map(shutil.which, programs)), f"needs Linux with {', '.join(programs)}")
    names = run("git", "-C", ROOT, "ls-files", "-z", "--cached", "--others", "--exclude-standard", *_SOURCE)
    digest = hashlib.sha256(names.encode())
    for file in filter(Path.is_file, (ROOT / name for name in names.split("\0"))):
        digest.update(file.read_bytes())
    with _made_once(folder := KEPT / f"zip-{digest.hexdigest()[:12]}") as is_new:
        if is_new:
            for stale in set(filter(Path.is_dir, KEPT.glob("zip-*"))) - {folder}:
                shutil.rmtree(stale)
            print(run(sys.executable, ROOT / "release" / "windows.py", "--out", folder))
    return folder / "robin-hound-windows.zip"


def unpack(place):
    with ZipFile(windows_zip()) as packed:
        packed.extractall(place)
    return place / TOP


@cache
def windows_folder():
    """Unpacked, and shared by the tests, which must not change it."""
    with _made_once(place := windows_zip().parent / "unpacked") as is_new:
        folder = place / "Frau Müller & die 2b (Übung)"
        return unpack(folder) if is_new else folder / TOP


@cache
def wine_environment():
    prefix = KEPT / "prefix"
    environment = {
        **{name: value for name, value in os.environ.items() if not name.startswith("PYTHON")},
        "LANG": "C.UTF-8",
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        # Wine's C library lacks what NumPy needs, and its WMI aborts Python, which can do without.
        # Its mount manager would be asked for the disk's serial number at each file, which doubles a start's time.
        "WINEDLLOVERRIDES": "ucrtbase=n,b;_wmi.pyd,mscoree,mshtml,winemenubuilder.exe,mountmgr.sys=",
    }
    with _made_once(prefix) as is_new, tempfile.TemporaryDirectory() as name:
        if is_new:
            scratch, system = Path(name), prefix / "drive_c" / "windows" / "system32"
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "env": environment, "check": True}
            subprocess.run(["wine", "winecfg", "-v", "win10"], **quiet)
            subprocess.run(["wineserver", "--wait"], **quiet)
            conda_install(scratch / "ucrt", "--platform", "win-64", "--no-deps", "ucrt=10.0.26100.0")
            shutil.copy(scratch / "ucrt" / "ucrtbase.dll", system)
            # Libraries written in Rust take their random numbers from this DLL.
            (exports := scratch / "exports.def").write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
            run(_LINKER, "--shared", "--entry=0", "-o", system / "bcryptprimitives.dll", exports)
    return environment


@contextmanager
def own_prefix(folder):
    """A computer to itself, with its own registry and a new user's folders. Give it as WINEPREFIX."""
    shared, prefix = Path(wine_environment()["WINEPREFIX"]), folder / "prefix"
    shutil.copytree(
        shared, prefix, symlinks=True, ignore=shutil.ignore_patterns("wineserver", "windows", "robin-hound")
    )
    (prefix / "drive_c" / "windows").symlink_to(shared / "drive_c" / "windows")
    try:
        yield prefix
    finally:
        subprocess.run(["wineserver", "--wait"], env={**wine_environment(), "WINEPREFIX": str(prefix)})


@cache
def pytest_and_its_tools():
    """A user's own libraries, as PYTHONUSERBASE names them, so that the folder is tested as it is shipped."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    with _made_once(base := windows_zip().parent / "tools") as is_new:
        site = base / STEM.title() / "site-packages"
        if is_new:
            target = "--target", site, "--python-platform", "x86_64-pc-windows-msvc", "--python-version", VERSION
            run("uv", "pip", "install", "--python", sys.executable, *target, *project["optional-dependencies"]["test"])
        shutil.copy(Path(__file__).with_name("wine_gaps.py"), site / "usercustomize.py")
    return windows_path(base)


@dataclass
class Started:
    """`lines` grows while it runs, and has its errors too. Paths that it prints are Windows' own."""

    process: subprocess.Popen
    mark: str
    lines: list[str] = field(default_factory=list)

    @property
    def said(self):
        return "".join(self.lines)

    @property
    def url(self):
        """Waits for the first link that it prints."""
        link = re.compile(r"http://\S+token=\S+")
        with suppress(TimeoutError):
            until(lambda: link.search(self.said) or self.process.poll() is not None or "Traceback" in self.said)
        assert link.search(self.said), self.said
        return link.search(self.said)[0]

    def programs(self):
        """The Pythons and command interpreters that this start has led to, and that still run."""
        return [
            each
            for each in psutil.process_iter(["name", "environ"])
            if each.info["name"] in ("python.exe", "cmd.exe") and (each.info["environ"] or {}).get(_MARK) == self.mark
        ]

    def wait(self):
        """Its exit code, once it has ended by itself with all its children."""
        until(lambda: self.process.poll() is not None and not self.programs())
        return self.process.returncode


@contextmanager
def under_wine(*command, cwd=None, **variables):
    """What still runs at the end is killed. Python does not start under Wine unless all its streams are pipes."""
    mark = os.urandom(8).hex()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    environment = {**wine_environment(), **variables, _MARK: mark}
    process = subprocess.Popen(
        ["wine", *command], cwd=cwd, env=environment, encoding="utf-8", errors="replace", **pipes
    )
    process.stdin.close()  # so that `pause` goes on
    started = Started(process, mark)
    threading.Thread(target=started.lines.extend, args=(process.stdout,), daemon=True).start()
    try:
        yield started
    finally:
        for program in started.programs():
            with suppress(psutil.NoSuchProcess):
                program.kill()
        process.kill()
        process.wait()


def running_launcher(*arguments, folder=None, **variables):
    """As a double click, but with arguments. Give it a path as `windows_path(path)`."""
    return under_wine("cmd", "/c", "call", LAUNCHER, *arguments, cwd=folder or windows_folder(), **variables)


def close_window(folder, **variables):
    """For a launcher that was started from a `folder` of the test's own. Under Wine it has no window to click on."""
    python, script = windows_folder() / "program" / "python.exe", Path(__file__).with_name("wine_window.py")
    with under_wine(python, windows_path(script), windows_path(folder), **variables) as closing:
        assert closing.wait() == 0, closing.said

"""Voilà, serving one notebook and nothing else, to those who have the link."""

import json
import logging
import os
import signal
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemBytecodeCache, Template
from tornado.ioloop import IOLoop
from traitlets.config import Config
from voila import notebook_renderer
from voila.app import Voila
from voila.exporter import VoilaExporter

from ...templates.wording.messages import Messages
from ..drawing.assets import STATIC
from ..notebook.kernels import LeanKernel
from ..urls import in_url
from .door import Door, FixedPage, Room
from .guards import Link, PlayOnly, WithoutLink
from .pages import closed_page, full_page, page_to_project

_TEMPLATES = STATIC / "jupyter"
_IDLE_SECONDS = 60  # how long a kernel outlives its page
_EXTENSIONS = ["@jupyter-widgets/jupyterlab-manager", "@voila-dashboards/widgets-manager8", "anywidget"]
_OPEN_FILES = 4096
_LONGEST_MESSAGE = 256 * 1024  # bytes; a bookmark with a long game has a few thousand
_LONGEST_SOCKET_FOLDER = 32  # leaves room for Jupyter's file names in a Unix socket's 104 bytes
_NEEDED_ROUTES = ("/api/kernels/", "/voila/api/", "/voila/labextensions/", "/voila/static/", "/voila/templates/")


def serve_app(notebook: bytes, messages: Messages, host: str, port: int, on_ready: Callable[[str, str], None]) -> None:
    """Serve until Ctrl-C, on another port if this one is busy. `on_ready` gets the link and the page to project."""
    link = Link()
    waiting = Template((_TEMPLATES / "waiting.html.j2").read_text(encoding="utf-8")).render(nb=json.loads(notebook))
    closed = closed_page(messages)
    projected = {"html": ""}  # filled in once the port is known

    class Server(Voila):  # type: ignore[misc]
        def init_settings(self) -> dict[str, Any]:
            return {
                **super().init_settings(),
                "room": Room(link, waiting, full_page(messages)),
                "kernel_websocket_connection_class": PlayOnly,
                "websocket_max_message_size": _LONGEST_MESSAGE,
                "log_function": lambda _request: None,  # a full room would print an error for each retry
            }

        def init_handlers(self) -> list[Any]:
            *routes, (_, _, page_settings) = super().init_handlers()
            return [
                (WithoutLink(link), FixedPage, {"html": closed, "status": 403}),
                ("/", Door, page_settings),
                ("/class", FixedPage, projected),
                *(route for route in routes if route[0].startswith(_NEEDED_ROUTES)),
                (".*", FixedPage, {"html": closed, "status": 403}),
            ]

        def launch_browser(self) -> None:
            """Voilà calls this once it listens."""
            pupils, teacher = (f"http://{in_url(host)}:{self.port}/{path}?token={link.token}" for path in ("", "class"))
            projected["html"] = page_to_project(messages, pupils, host)
            IOLoop.current().add_callback(on_ready, pupils, teacher)

    _allow_open_files()
    # Voilà looks for templates nowhere but on Jupyter's search path.
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, (str(_TEMPLATES), os.environ.get("JUPYTER_PATH"))))
    with tempfile.TemporaryDirectory(prefix="robin-hound-") as folder:
        file = Path(folder) / "app.ipynb"
        file.write_bytes(notebook)
        _compile_templates_once(folder)
        server = Server(config=_config(file, host, port, link.token), config_file_paths=[], log_level=logging.ERROR)
        server.initialize([])
        if sys.platform != "win32":
            # Closing the terminal's window is how many teachers stop a program.
            signal.signal(signal.SIGHUP, signal.getsignal(signal.SIGTERM))
        # Requests without the token are no news to a teacher.
        logging.getLogger("tornado").setLevel(logging.ERROR)
        server.start()


def _compile_templates_once(folder: str) -> None:
    """Voilà compiles its templates anew for each pupil, and meanwhile nobody's tap is answered."""

    class Exporter(VoilaExporter):  # type: ignore[misc]
        @property
        def environment(self) -> Environment:
            environment: Environment = super().environment
            environment.bytecode_cache = FileSystemBytecodeCache(folder)
            return environment

    notebook_renderer.VoilaExporter = Exporter  # there is no setting for it


def _allow_open_files() -> None:
    """A class needs several hundred, and macOS starts a program with 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _config(notebook: Path, host: str, port: int, token: str) -> Config:
    voila = {
        "ip": host,
        "port": port,
        "token": token,
        "notebook_path": str(notebook),
        "root_dir": str(notebook.parent),
        "open_browser": True,
    }
    pages = {
        "template": "robin-hound",
        "allow_template_override": "NO",
        "allow_theme_override": "NO",
        "file_denylist": [".*"],
        "extension_allowlist": _EXTENSIONS,
        "kernel_spec_manager_class": LeanKernel,
    }
    culling = {"cull_idle_timeout": _IDLE_SECONDS, "cull_interval": _IDLE_SECONDS // 4, "cull_connected": False}
    # A TCP port chosen for a kernel can be taken by another connection before the kernel has started.
    has_sockets = sys.platform != "win32" and len(os.fsencode(tempfile.gettempdir())) <= _LONGEST_SOCKET_FOLDER
    kernels = {"transport": "ipc" if has_sockets else "tcp"}
    return Config(
        {"Voila": voila, "VoilaConfiguration": pages, "MappingKernelManager": culling, "KernelManager": kernels}
    )

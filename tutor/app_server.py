"""Voilà, serving one notebook and nothing else, to those who have the token."""

import logging
import os
import secrets
import tempfile
from collections.abc import Callable
from pathlib import Path

from traitlets.config import Config
from voila.app import Voila

from .kernels import LeanKernel

LOOPBACK = "127.0.0.1"
_TEMPLATES = Path(__file__).with_name("static") / "jupyter"
_IDLE_SECONDS = 60  # how long a kernel outlives its page
_EXTENSIONS = ["@jupyter-widgets/jupyterlab-manager", "@voila-dashboards/widgets-manager8", "anywidget"]


def serve_app(notebook: bytes, port: int, on_ready: Callable[[str], None], host: str = LOOPBACK) -> None:
    """Serve until Ctrl-C. `on_ready` gets the address, whose port is another if this one was busy."""
    token = secrets.token_urlsafe(24)

    class Server(Voila):  # type: ignore[misc]
        def launch_browser(self) -> None:
            """Voilà calls this once it listens."""
            on_ready(f"http://{host}:{self.port}/?token={token}")

    # Voilà looks for templates nowhere but on Jupyter's search path.
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, (str(_TEMPLATES), os.environ.get("JUPYTER_PATH"))))
    with tempfile.TemporaryDirectory(prefix="robin-hound-") as folder:
        file = Path(folder) / "app.ipynb"
        file.write_bytes(notebook)
        server = Server(config=_config(file, host, port, token), config_file_paths=[], log_level=logging.ERROR)
        server.initialize([])
        # Requests without the token are no news to a teacher.
        logging.getLogger("tornado").setLevel(logging.ERROR)
        server.start()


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
    return Config({"Voila": voila, "VoilaConfiguration": pages, "MappingKernelManager": culling})

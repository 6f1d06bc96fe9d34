"""JupyterLab on this computer only, with a token, asking nothing of the internet."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

import nbformat
from jupyterlab.labapp import LabApp

from ...templates.wording.messages import Messages
from ..lifetime import TICK, stop_signals
from ..urls import in_url
from .kernels import OwnKernel, end_kernels
from .lab_settings import lab_settings

_NEWS = "@jupyterlab/apputils-extension:announcements"
_TIME_TO_STOP = 6  # seconds


def _without_news(_handler: object, page: dict[str, Any]) -> dict[str, Any]:
    """JupyterLab's question about fetching news would cover the lesson's buttons."""
    return {**page, "disabledExtensions": [*page.get("disabledExtensions", []), _NEWS]}


def serve_notebook(
    notebook: Path, ours: Iterable[bytes], messages: Messages, host: str, port: int, on_ready: Callable[[str], None]
) -> None:
    """Serve until Ctrl-C. `on_ready` gets the address, whose port is another if this one was busy.

    `ours` are the notebooks as we wrote them. They are signed, so that their start buttons need not ask.
    """
    with TemporaryDirectory(prefix="robin-hound-", ignore_cleanup_errors=True) as passing:
        token = secrets.token_urlsafe(24)
        place = {"ServerApp.ip": host, "ServerApp.port": port, "ServerApp.root_dir": notebook.parent}
        server = _server(token, {**place, **lab_settings(notebook.parent / ".jupyter", Path(passing), messages)})
        for each in ours:
            server.contents_manager.notary.sign(nbformat.reads(each.decode(), as_version=4))  # type: ignore[no-untyped-call]
        # `doc` is JupyterLab's view of one document alone.
        url = f"http://{in_url(host)}:{server.port}/doc/tree/{quote(notebook.name)}?token={token}"
        server.io_loop.add_callback(on_ready, url)
        # One Ctrl-C stops the kernels too. Jupyter would ask first, or without a terminal leave them running.
        with stop_signals() as signals:
            server.io_loop.add_callback(_stop_at, signals, server)
            server.start()
            _cancel_tasks(server.io_loop.asyncio_loop)
            end_kernels()


async def _stop_at(signals: list[int], server: Any) -> None:
    with suppress(asyncio.CancelledError):  # JupyterLab's own menu has shut it down
        while not signals:
            await asyncio.sleep(TICK)
        server.stop()


def _cancel_tasks(loop: asyncio.AbstractEventLoop) -> None:
    """Jupyter leaves a request that was under way, and Python would wait for its worker thread for ever."""
    logging.disable()  # each would be reported as an error
    for task in (tasks := asyncio.all_tasks(loop)):
        task.cancel()
    if tasks:
        loop.run_until_complete(asyncio.wait(tasks, timeout=_TIME_TO_STOP))


def _server(token: str, own: Mapping[str, object]) -> Any:
    settings = {
        **own,
        "IdentityProvider.token": token,
        "ServerApp.port_retries": 50,
        "ServerApp.base_url": "/",
        "ServerApp.open_browser": False,
        "ServerApp.allow_root": True,
        "ServerApp.log_level": "ERROR",
        "ServerApp.kernel_spec_manager_class": f"{OwnKernel.__module__}.{OwnKernel.__name__}",
        "LabApp.open_browser": False,
        "LabApp.log_level": "ERROR",
        "LabApp.news_url": None,
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        "LabApp.extension_manager": "readonly",
    }
    arguments = [f"--{name}={value}" for name, value in settings.items()]
    server = LabApp.initialize_server(argv=arguments)  # type: ignore[no-untyped-call]
    server.web_app.settings["page_config_hook"] = _without_news
    return server

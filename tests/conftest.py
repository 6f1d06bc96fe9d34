import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from support.tutor_browser import chromium, find_chromium, need

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# The tests must not depend on the language of the machine that runs them.
for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LC_PAPER"):
    os.environ.pop(name, None)
os.environ["LANG"] = "C.UTF-8"
# The workers fill the cores already, and these libraries' idle threads spin.
os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OPENCV_FOR_THREADS_NUM"] = "1"


def touches_the_system(item):
    """Files, processes or sockets, which is where Windows differs."""
    return "tmp_path_factory" in item.fixturenames or bool({"subprocess", "socket"} & set(vars(item.module)))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The long tests first, so that no worker is left alone with one, or waits while another builds the site."""
    for item in items:
        if item.get_closest_marker("browser") or {"browser", "site"} & set(item.fixturenames):
            item.add_marker("slow")
        if touches_the_system(item):
            item.add_marker("system")
    items.sort(key=lambda item: ("site" not in item.fixturenames, not item.get_closest_marker("browser")))
    gc.freeze()  # or each search for garbage walks through all that the tests have imported
    gc.set_threshold(50_000)


@pytest.fixture(scope="module")
def browser():
    need(find_chromium(), "no Chromium found: put chromium on PATH, or name it in RH_CHROMIUM")
    # Optimising Python's WebAssembly takes longer than a test runs it. The other browsers are set likewise.
    with chromium("--js-flags=--liftoff-only") as running:
        yield running

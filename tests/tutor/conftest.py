import os

import pytest

from support.tutor_browser import chromium, find_chromium


@pytest.fixture(scope="module")
def browser():
    if find_chromium() is None:
        reason = "no Chromium found: put chromium on PATH, or name it in RH_CHROMIUM"
        pytest.fail(reason) if os.environ.get("RH_REQUIRE_BROWSER") == "1" else pytest.skip(reason)
    with chromium() as running:
        yield running

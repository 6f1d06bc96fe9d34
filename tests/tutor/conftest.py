import pytest

from support.tutor_browser import chromium, find_chromium, need


@pytest.fixture(scope="module")
def browser():
    need(find_chromium(), "no Chromium found: put chromium on PATH, or name it in RH_CHROMIUM")
    with chromium() as running:
        yield running

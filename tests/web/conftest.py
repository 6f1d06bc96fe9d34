import shutil

import pytest

from robin_hound.web.cli import main
from support.tutor_browser import need
from support.waiting import until


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """In English and German. The first worker that needs it builds it for all."""
    need(shutil.which("npm"), "npm is not on the PATH")
    shared = tmp_path_factory.getbasetemp() if worker_id == "master" else tmp_path_factory.getbasetemp().parent
    site, ended = shared / "www" / "school" / "game", shared / "www" / "ended"
    try:
        (shared / "www").mkdir()
    except FileExistsError:
        until(ended.exists, patience=600)
    else:
        try:
            main(["--out", str(site), "--lang", "en,de"])
        finally:
            ended.touch()
    assert (site / "index.html").exists()
    return site

import shutil
from functools import partialmethod

import pytest

from robin_hound.web.cli import main
from robin_hound.web.downloads import Downloads
from support.tutor_browser import need, new_page
from support.waiting import until


def only_english_has_every_kit(downloads, job_for, answers):
    """Making the PDFs is most of a build, and the tests open only the English ones."""
    return job_for(downloads, answers if downloads._job.messages.code == "en" else {"paper": "a4"})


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
            with pytest.MonkeyPatch.context() as patch:
                patch.setattr(Downloads, "_job_for", partialmethod(only_english_has_every_kit, Downloads._job_for))
                main(["--out", str(site), "--lang", "en,de"])
        finally:
            ended.touch()
    assert (site / "index.html").exists()
    return site


@pytest.fixture
def page(browser):
    page, errors = new_page(browser), []
    page.context.on("weberror", lambda error: errors.append(error.error))
    page.context.on("console", lambda said: "Traceback" in said.text and errors.append(said.text))
    yield page
    page.context.close()
    assert not errors

import shutil
from functools import partialmethod

import pytest

from robin_hound.web.cli import main
from robin_hound.web.downloads import Downloads, all_answers
from support.tutor_browser import need
from support.waiting import until


def only_english_has_every_kit(downloads, kit, answers):
    """Making the PDFs is most of a build, and the tests open only the English ones."""
    return kit(downloads, answers if downloads._job.messages.code == "en" else next(all_answers()))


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
                patch.setattr(Downloads, "kit", partialmethod(only_english_has_every_kit, Downloads.kit))
                main(["--out", str(site), "--lang", "en,de"])
        finally:
            ended.touch()
    assert (site / "index.html").exists()
    return site

"""A teacher's visit, which test_zip.py runs where the folder is read-only and there is no network."""

import os
import socket
import sys
from pathlib import Path

from robin_hound.templates.wording.messages import built_in_messages
from support.desk import words_in
from support.home import GrownUp
from support.tutor_browser import chromium
from support.wine import own_prefix, running_launcher, under_wine, windows_folder

assert [name for _, name in socket.if_nameindex()] == ["lo"]
assert os.statvfs(windows_folder()).f_flag & os.ST_RDONLY
text = built_in_messages("de").text

with own_prefix(Path(sys.argv[1])) as prefix, chromium() as browser:
    # Some editors leave this in the registry, and a browser runs no module that comes as text.
    as_text = "add", r"HKCR\.js", "/v", "Content Type", "/d", "text/plain", "/f"
    with under_wine("reg", *as_text, WINEPREFIX=str(prefix)) as registry:
        assert registry.wait() == 0, registry.said

    with running_launcher("--no-browser", "--lang", "de", WINEPREFIX=str(prefix)) as started:
        teacher = GrownUp.at(browser, started.url).click(text("printing.make"))
        assert "Wildschwein" in words_in(teacher.download(text("part.quick"))[1])

        notebook = teacher.follow(text("home.notebook.walkthrough"))
        with notebook.expect_response(lambda response: ".js" in response.url) as script:
            notebook.locator("[data-commandlinker-command]").wait_for()
            notebook.reload()
        assert "javascript" in script.value.headers["content-type"]
        notebook.locator("[data-commandlinker-command]").click()
        notebook.wait_for_selector(".rh-stage[data-step]")

        teacher.click(text("home.end")).page.locator('[data-act="end-surely"]').click()
        assert started.wait() == 0, started.said
        assert not teacher.errors

"""`robin-hound` and `rh-tutor --workshop` as programs."""

import re
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest

from robin_hound.web.home.cli import main
from support.home import GrownUp, running_home
from support.tutor_browser import running_tutor


def page_at(link):
    with build_opener(ProxyHandler({})).open(link) as answer:
        return answer.read().decode()


def test_it_listens_on_loopback_and_a_second_start_leads_to_the_first(tmp_path):
    with running_home(tmp_path, "--lang", "de") as first:
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\?token=[\w-]{22}", first.url)
        assert 'lang="de"' in page_at(first.url)
        for start, path in ((running_home(tmp_path), "/"), (running_tutor(tmp_path, "--workshop"), "/workshop")):
            with start as second:
                assert second.process.wait() == 0 and "running already" in second.said
                assert urlsplit(second.url) == urlsplit(first.url)._replace(path=path)
        assert first.interrupt() == 0
    assert not (tmp_path / "errors.txt").read_text()


def test_a_spec_reaches_the_workshop_of_a_running_home_page_until_another_is_saved(tmp_path, browser):
    (spec := tmp_path / "pirates.toml").write_text("format = 1\n", encoding="utf-8")
    with running_home(tmp_path, "--lang", "en"), running_tutor(tmp_path, "--workshop", "--spec", str(spec)) as second:
        teacher = GrownUp.at(browser, second.url)
        name = teacher.page.locator('[data-field="file-name"]')
        assert name.input_value() == "pirates"
        name.fill("knights")
        name.blur()
        teacher.settle().page.locator('[data-act="save"]').click()
        teacher.page.locator('[data-act="open:knights.toml"]').wait_for()
        teacher.page.reload()
        assert name.input_value() == "knights"


def test_after_a_kill_it_starts_afresh(tmp_path):
    with running_home(tmp_path) as first:
        first.process.kill()
        first.process.wait()
    with running_home(tmp_path) as second:
        assert urlsplit(second.url).query != urlsplit(first.url).query and "Robin Hound" in page_at(second.url)


def test_the_workshop_starts_no_jupyter(tmp_path):
    with running_tutor(tmp_path, "--workshop", "--lang", "zh") as server:
        assert "<title>工坊" in page_at(server.url)
        assert not psutil.Process(server.process.pid).children()


@pytest.mark.parametrize(
    ("options", "says"),
    [
        (["--port", "high"], "--port"),
        (["--lang", "tlh"], "de, en, zh"),
        (["--data-dir", " "], "--data-dir"),
        (["--host", "127.0.0.1"], "--host"),
    ],
)
def test_a_bad_option_is_told(tmp_path, capsys, options, says):
    assert main(["--data-dir", str(tmp_path), "--no-browser", *options]) == 2
    assert says in capsys.readouterr().err

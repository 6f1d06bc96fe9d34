"""An edition's own dogs, backs, tiles and cover on the screen."""

import io
import json

import pytest
from PIL import Image

from support.home import GrownUp, running_home
from support.own_pictures import COLORS, things_seen, whole_edition
from support.site import SIGN_UP
from support.tutor_browser import LANDSCAPE, LAYOUT_FAULTS, Child, new_page, running_tutor

TILES = {thing for thing in COLORS if thing.startswith(("forest", "castle"))}


def seen(page, full_page=False):
    return things_seen(Image.open(io.BytesIO(page.screenshot(full_page=full_page))))


@pytest.mark.parametrize("viewport", [LANDSCAPE, {"width": 375, "height": 667}], ids=["tablet", "phone"])
def test_the_tutor_shows_them(browser, tmp_path, viewport):
    with running_tutor(tmp_path, "--app", "--spec", str(whole_edition(tmp_path))) as server:
        child = Child.in_app(page := new_page(browser, viewport, device_scale_factor=2), server.url)
        assert (seen(page), page.evaluate(LAYOUT_FAULTS)) == ({"cover"}, [])
        child.tap(*SIGN_UP)
        assert {"dog-1", "forest-4"} <= seen(page)
        child.tap("open:@play", "start")
        assert seen(page) >= {*TILES, "dog-1", "dog-2", "robber-back", "treasure-back"}
        assert page.evaluate(LAYOUT_FAULTS) == []
        Child.in_app(later := new_page(browser, viewport), server.url)
        assert (seen(later), later.evaluate(LAYOUT_FAULTS)) == ({"cover"}, [])
        for each in (page, later):
            each.context.close()


def test_the_home_page_shows_them(browser, tmp_path):
    (editions := tmp_path / "saved" / "notebooks").mkdir(parents=True)
    settings = {"format": 1, "edition": whole_edition(editions).name}
    (tmp_path / "saved" / "settings.json").write_text(json.dumps(settings))
    with running_home(tmp_path) as server:
        page = GrownUp.at(browser, server.url).page
        assert "cover" in seen(page)
        assert seen(page, full_page=True) >= {*TILES, "dog-1", "dog-2", "dog-3", "treasure-back"}
        page.context.close()

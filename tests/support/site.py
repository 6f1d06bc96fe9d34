"""A web space on loopback that serves a built site under a sub-path, and what a visitor does there."""

import gzip
import sqlite3
import threading
from contextlib import closing, contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from robin_hound.web.bundle import language_parts, pickled_edition
from robin_hound.web.device.edition import EDITION, PackedEdition

SIGN_UP = ("new", "picture:fox", "picture:cup", "picture:paw", "enrol")
RETURN = "learner:pictures:fox cup paw"


@contextmanager
def web_space(site, changed=None, drops_endings=False):
    """Gives the site's address. It is two folders below the server's root.

    `changed` has the bytes to serve in place of some files, or None for a missing one, and may change meanwhile.
    With `drops_endings` it redirects `x.html` to `x`, as Cloudflare Pages does.
    """
    folder = f"/{site.parent.name}/{site.name}/"

    class Files(SimpleHTTPRequestHandler):
        def __init__(self, *given):
            super().__init__(*given, directory=site.parents[1])

        def do_GET(self):
            if drops_endings and self.path.endswith(".html"):
                return self.reply(308, "Location", self.path.removesuffix(".html").removesuffix("index"))
            if drops_endings and Path(self.translate_path(f"{self.path}.html")).exists():
                self.path += ".html"
            name = self.path.removeprefix(folder)
            if name not in (changed or {}):
                return super().do_GET()
            if changed[name] is None:
                return self.send_error(404)
            return self.reply(200, "Content-Type", self.guess_type(name), changed[name])

        def reply(self, status, header, value, body=b""):
            self.send_response(status)
            self.send_header(header, value)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Files) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{folder}"
        finally:
            server.shutdown()


def unpack(edition, folder):
    """As the browser's Python finds it."""
    (folder / EDITION).write_bytes(pickled_edition(edition))
    for name, packed in language_parts(edition).items():
        (folder / name).write_bytes(gzip.decompress(packed))
    return PackedEdition(folder)


def progress_file(sample, change=""):
    """The bytes of a format's `progress.sql`."""
    with closing(sqlite3.connect(":memory:")) as file:
        file.executescript(sample.read_text(encoding="utf-8") + change)
        return file.serialize()


def stars_on_the_map(child, lesson="first-card"):
    return child.button(f"open:{lesson}").locator(".rh-earned").count()


def learn(child, lesson="first-card", answer="keep fox"):
    child.tap(f"open:{lesson}")
    child.answer(answer)
    child.tap("open:")

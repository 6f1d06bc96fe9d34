"""A built site, and a plain web space on loopback that serves it under a sub-path."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class _QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def web_space(site):
    """Gives the site's address. It is two folders below the server's root."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietFiles, directory=site.parents[1])) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{site.parent.name}/{site.name}/"
        finally:
            server.shutdown()

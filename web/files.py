"""The site's files: gathered in memory, and then put in the place of an earlier site."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path, PurePosixPath

from ..generator.production import write_out
from ..templates.files.faults import Fault, InputError

STATIC = Path(__file__).with_name("static")
_LIST = "robin-hound-site.json"
_FORMAT = 1


class SiteFiles(dict[str, bytes]):
    """By their addresses, which are all relative, so that the site works under any path."""

    def asset(self, data: bytes, suffix: str) -> str:
        """Named by its content, so that no cache can mix two releases."""
        return self.add(f"assets/{hashlib.sha256(data).hexdigest()[:16]}.{suffix}", data)

    def add(self, address: str, content: bytes | str) -> str:
        self[address] = content.encode() if isinstance(content, str) else content
        return address

    def write(self, out: Path) -> None:
        """What somebody else has put into the folder stays."""
        earlier = earlier_files(out)
        listed = json.dumps({"format": _FORMAT, "files": sorted(self)}).encode()
        # The pages last, so that a server never offers one before its assets.
        in_order = sorted(self, key=lambda address: "/" not in address)
        files = {out / address: self[address] for address in in_order}
        write_out(out, {**files, out / _LIST: listed})
        for address in earlier - self.keys():
            with suppress(OSError):
                (out / address).unlink()


def earlier_files(out: Path) -> set[str]:
    """Those of the site that is there. Raises `InputError` rather than write over a site that is not ours."""
    with suppress(OSError, ValueError):
        match json.loads((out / _LIST).read_bytes()):
            case {"files": list(addresses)}:
                return {each for each in map(str, addresses) if _stays_inside(each)}
    with suppress(OSError):
        if any(out.glob("*.html")):
            raise InputError([Fault("site.fault.other_site", file=str(out), key="--out")])
    return set()


def _stays_inside(address: str) -> bool:
    return not (PurePosixPath(address).is_absolute() or ".." in address or ":" in address or "\\" in address)

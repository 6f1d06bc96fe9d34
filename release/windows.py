"""Builds the Windows folder as a zip, on Linux: python release/windows.py --out DIR"""

import argparse
import sys
import tempfile
from pathlib import Path

from windows_folder import archives, checks, interpreter, libraries, licences, slimming, top_files
from windows_folder.tools import BuildError


def build(out: Path) -> Path:
    result = out / "robin-hound-windows.zip"
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="robin-hound-") as name:
        scratch = Path(name)
        folder = scratch / "Robin Hound"
        program = folder / "program"
        compiler = interpreter.linux_twin(scratch / "linux")
        parts = interpreter.install(program, scratch / "windows")
        parts += libraries.install(program, compiler, scratch / "source")
        licences.write(parts, folder / "Licences.txt")
        slimming.slim(program)
        archives.compile_and_gather(program, compiler)
        top_files.write(folder)
        checks.check_files(folder)
        draft = result.with_suffix(".part")
        try:
            archives.zip_folder(folder, draft)
            checks.check_size(draft)
            draft.replace(result)
        finally:
            draft.unlink(missing_ok=True)
    return result


def main() -> int:
    parser = argparse.ArgumentParser(description="Builds the Windows folder as a zip. It needs micromamba and uv.")
    job = parser.add_mutually_exclusive_group(required=True)
    job.add_argument("--out", type=Path, metavar="DIR", help="the folder to write the zip to")
    job.add_argument("--renew-pins", action="store_true", help="only make the pinned wheels fit pyproject.toml")
    out = parser.parse_args().out
    try:
        if out:
            print(checks.summary(build(out)))
        else:
            libraries.renew_pins()
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    except OSError as error:
        print(f"{error.filename or out}: {error.strerror}. Make room, or name another --out.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())

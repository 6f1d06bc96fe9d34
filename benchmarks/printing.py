"""Time, memory, size and ink of rh-print, as whole processes, beside protograf where that is installed."""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TEN_TIMES_THE_CARDS = "[game]\nplain_copies = 30\ncrest_copies = 30\n[treasures]\n1 = 70\n2 = 70\n3 = 70\n"


def measure(command, folder):
    """Seconds and peak MiB of one run."""
    # An installed package has its bytecode, so an editable one may keep it too.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    environment["HOME"] = tempfile.mkdtemp(dir=folder)  # every run is a first one
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed")
    return time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def peer_command(python, job, folder):
    if subprocess.run([python, "-c", "import protograf"], capture_output=True).returncode:
        print("protograf is not installed; name a Python that has it with --protograf-python")
        return None
    pictures = job.parent / "art"
    shutil.copytree(pictures if pictures.is_dir() else ROOT / "templates" / "art", folder / "art")
    return [python, shutil.copy(job, folder)]


def print_ink(folder):
    # Imported last: a child's peak memory starts from this process's.
    sys.path.insert(0, str(ROOT / "tests"))
    from support.readback import ink_used, printed

    kits = {ink: printed(folder, lang="de", paper="a4", ink=ink).values() for ink in ("color", "saver", "outline")}
    print(f"size of the usual kit: {sum(Path(file.path).stat().st_size for file in kits['color']) / 1e6:.2f} MB")
    used = {ink: ink_used(files, 300 / 25.4) for ink, files in kits.items()}
    print(f"ink at 300 dpi: saver {used['saver'] / used['color']:.1%}, outline {used['outline'] / used['color']:.1%}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="one run of each instead of five")
    parser.add_argument("--protograf-python", default=os.environ.get("PROTOGRAF_PYTHON", sys.executable))
    parser.add_argument("--protograf-job", type=Path, default=ROOT / "benchmarks" / "protograf_job.py")
    given = parser.parse_args()
    usual = [str(Path(sys.executable).with_name("rh-print")), "--lang", "de", "--paper", "a4"]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "large.toml").write_text(TEN_TIMES_THE_CARDS)
        commands = {
            "usual kit": usual,
            "--help": [*usual, "--help"],
            "--sets 10": [*usual, "--sets", "10"],
            "ten times the cards": [*usual, "--spec", "large.toml"],
        }
        if peer := peer_command(given.protograf_python, given.protograf_job, folder):
            commands["protograf"] = peer
        # In turns, so that a busy minute on the machine hits all alike.
        rounds = [
            {job: measure(command, folder) for job, command in commands.items()} for _ in range(1 if given.quick else 5)
        ]
        medians = {job: [statistics.median(runs[job][n] for runs in rounds) for n in (0, 1)] for job in commands}
        base_time, base_memory = medians["usual kit"]
        for job, (seconds, memory) in medians.items():
            print(
                f"{job:20} {seconds:6.2f} s ({seconds / base_time:5.2f} x)",
                f"{memory:5.0f} MiB ({memory / base_memory:4.2f} x)",
            )
        print_ink(folder)


if __name__ == "__main__":
    main()

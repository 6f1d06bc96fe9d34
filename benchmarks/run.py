"""Run every benchmark in turn: python benchmarks/run.py. It takes a quiet machine and about an hour."""

import subprocess
import sys
from pathlib import Path

BENCHMARKS = [
    "printing",
    "drawings",
    "workshop",
    "limits",
    "bots",
    "review",
    "opening",
    "fair_robot",
    "head_start",
    "tutor_clicks",
    "classroom",
    "together",
    "one_file",
]

failed = []
for name in BENCHMARKS:
    print(f"\n== {name} ==", flush=True)
    if subprocess.run([sys.executable, Path(__file__).with_name(f"{name}.py")]).returncode:
        failed.append(name)
sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)

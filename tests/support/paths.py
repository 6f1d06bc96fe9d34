from pathlib import Path

ROOT = Path(__file__).parents[2]
FORMAT_1 = ROOT / "tests" / "fixtures" / "format-1"
FIXTURES = FORMAT_1.parent

"""The folders of the checkout that tests read."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
RECORDS = ROOT / "tests/fixtures/records"
RELEASED = ROOT / "tests/fixtures/released"

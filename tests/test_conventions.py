"""The rules for tests that Ruff cannot check, and the check behind the `programs` marker."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.support.paths import ROOT

# For each rule: the pattern that breaks it, and the files or folders that are exempt.
RULES = {
    "Move what test modules share to tests/support": (
        r"^\s*(from|import) tests\b.*[. ]test_\w+",
        (),
    ),
    "Wait for a condition, not for a time": (
        r"\.wait_for_timeout\(",
        ("tools/harness/browser/play.py",),  # Its polling must let Playwright dispatch events.
    ),
    "Let a timeout fail the test": (r"suppress\([^)]*Timeout", ()),
    "Import ROOT from tests.support.paths": (
        r"__file__\)(\.resolve\(\))?\.parents",
        ("tests/support/paths.py", "tools/"),
    ),
}

SAMPLE_TESTS = """
import subprocess, pytest

@pytest.fixture(scope="session")
def postgres(): ...

def test_by_fixture(postgres): ...

@pytest.mark.programs
def test_marked(): subprocess.run(["./nginx"])

def test_unmarked_start(): subprocess.run(["./nginx"])

def test_unmarked_fixture(request): request.getfixturevalue("postgres")
"""


@pytest.mark.parametrize("rule", RULES)
def test_the_tests_follow_the_rule(rule):
    pattern, exempt = RULES[rule]
    files = [*ROOT.glob("tests/**/*.py"), *ROOT.glob("tools/harness/**/*.py")]
    breaking = [
        name
        for file in files
        if not (name := file.relative_to(ROOT).as_posix()).startswith(exempt)
        and re.search(pattern, file.read_text(encoding="utf-8"), re.MULTILINE)
    ]

    assert breaking == [], rule


@pytest.mark.posix
def test_a_test_that_uses_a_program_fails_without_the_marker(tmp_path):
    shutil.copy(ROOT / "tests/conftest.py", tmp_path)
    (tmp_path / "test_sample.py").write_text(SAMPLE_TESTS, encoding="utf-8")
    (tmp_path / "nginx").write_text("#!/bin/sh\n", encoding="utf-8")
    (tmp_path / "nginx").chmod(0o755)

    command = [sys.executable, "-m", "pytest", "-q", "-rfE"]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout

    failed = re.findall(r"^(?:FAILED|ERROR) test_sample.py::(\w+)", output, re.MULTILINE)
    assert failed == ["test_unmarked_start", "test_unmarked_fixture"], output
    assert output.count("so it needs @pytest.mark.programs") >= 2

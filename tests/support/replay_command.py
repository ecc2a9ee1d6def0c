"""Run `quickpaws replay` in this process."""

import json

from typer import Typer
from typer.testing import CliRunner

from quickpaws.cli.replay import replay as command


def replay(*arguments):
    app = Typer(add_completion=False)
    app.command()(command)
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def results(*files):
    ran = replay("--json", *files)
    return ran.exit_code, [json.loads(line) for line in ran.stdout.splitlines()]

"""Quickpaws as a user gets it: built, installed away from the checkout, and run with no Node."""

import asyncio
import shutil
import subprocess
import sys
import sysconfig
import venv
from importlib.metadata import Distribution, distribution
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tests.support.paths import ROOT
from tests.support.site import GAMES, visiting
from tools.harness.server import Server

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-index", "--no-deps"]


def run(*command, **more):
    done = subprocess.run(command, capture_output=True, text=True, **more)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A repository of the files as they are now, whether or not they are committed."""
    folder = tmp_path_factory.mktemp("repository")
    shutil.copytree(ROOT / "src", folder / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copyfile(ROOT / name, folder / name)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        run(*git, *words, cwd=folder)
    return folder


def link_dependencies(package, packages):
    """Link in what a package declares and no more, so that an undeclared import fails."""
    for needed in map(Requirement, package.requires or ()):
        if not needed.marker or needed.marker.evaluate({"extra": ""}):
            dependency = distribution(needed.name)
            for top in {file.parts[0] for file in dependency.files} - {"..", "__pycache__"}:
                if not (packages / top).exists():
                    (packages / top).symlink_to(dependency.locate_file(top))
            link_dependencies(dependency, packages)


@pytest.mark.parametrize("source", ["wheel", "git"])
@pytest.mark.slow
@pytest.mark.posix
async def test_an_installed_copy_serves_both_games_and_every_file(repository, tmp_path, source):
    if source == "wheel":  # By way of a source archive, as a release is.
        run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, repository)
    else:
        url = f"git+{repository.as_uri()}"
        run(*PIP, "wheel", *OFFLINE, "--no-build-isolation", "--wheel-dir", tmp_path, url)
    home = tmp_path / "environment"
    venv.create(home, symlinks=True)
    run(*PIP, "--python", home, "install", *OFFLINE, "--no-compile", *tmp_path.glob("*.whl"))
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": home}))
    link_dependencies(Distribution.at(next(packages.glob("quickpaws-*.dist-info"))), packages)

    server = Server(tmp_path, speed=100, cwd=tmp_path, env={"PATH": str(home / "bin")})
    server.command[:4] = [home / "bin" / "quickpaws"]
    web = repository / "src" / "quickpaws" / "web"
    with server:
        async with visiting(server.url) as site:
            tables = [await site.new_table(game, bots=["expert"] * 2, start=True) for game in GAMES]
            assert b"<title>Quickpaws</title>" in (await site.ask("/")).body
            for file in filter(Path.is_file, web.rglob("*")):
                response = await site.ask(f"/static/{file.relative_to(web).as_posix()}")
                assert response.body == file.read_bytes(), file
            await asyncio.gather(*map(site.finished, tables))

"""The README and the pages in docs/: their links, the paths that they name, and their length."""

import re
from urllib.parse import unquote, urlsplit

import pytest

from tests.support.paths import ROOT

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]
MAX_WORDS = 2100
CODE_BLOCK = re.compile(r"^ *```.*?^ *```", re.DOTALL | re.MULTILINE)
CODE_SPAN = re.compile(r"`[^`]+`")
LINK = re.compile(r'\]\(([^)]+)\)|src="([^"]+)"')
REPOSITORY_PATH = re.compile(
    r"(?<![\w/.-])(?:\.ci|\.github|benchmarks|deploy|docs|examples|pocket|scripts|src|tests|tools)"
    r"/[\w./-]*"
)


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def prose(page):
    return CODE_BLOCK.sub("", page.read_text("utf-8"))


def anchors(page):
    """Return the anchors that GitHub generates for a page's headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def relative_links(page):
    """Yield the target file and the anchor of each relative link or image on a page."""
    for markdown, html in LINK.findall(CODE_SPAN.sub("", prose(page))):
        url = urlsplit(markdown or html)
        if not url.scheme:
            yield (page.parent / unquote(url.path or page.name)).resolve(), url.fragment


@each(PAGES)
def test_every_relative_link_and_anchor_resolves(page):
    broken = [
        f"{file}#{anchor}"
        for file, anchor in relative_links(page)
        if not file.exists() or (anchor and anchors(file).count(anchor) != 1)
    ]

    assert broken == []


@each(PAGES)
def test_every_repository_path_in_backticks_exists(page):
    code = CODE_BLOCK.findall(page.read_text("utf-8")) + CODE_SPAN.findall(prose(page))
    paths = REPOSITORY_PATH.findall("\n".join(code))

    assert [path for path in paths if not (ROOT / path).exists()] == []


@each(PAGES)
def test_a_page_is_short_enough_to_read_at_once(page):
    assert len(page.read_text("utf-8").split()) <= MAX_WORDS


def test_the_readme_links_to_every_page():
    linked = {file for file, _ in relative_links(ROOT / "README.md")}

    assert [page.name for page in DOCS.glob("*.md") if page.resolve() not in linked] == []


def test_docs_holds_only_markdown_and_images():
    assert [path.name for path in DOCS.glob("[!.]*") if path.suffix != ".md"] == ["images"]

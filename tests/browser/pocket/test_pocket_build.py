"""What can be told about the built pocket edition by reading it."""

import re

import pytest

from tools.pocket.parts import phrases

NETWORK_WORDS = {
    "en": r"connect|network|server",
    "de": r"verbind|netz|server",
    "fr": r"connex|connect|réseau|serveur",
    "es": r"conex|conect|\bred\b|servidor",
}
# The phrases about downloading and installing, and those that only a server can cause.
MAY_NAME_A_NETWORK = (
    *("pocket.offline.", "pocket.install.", "pocket.trouble.download", "pocket.trouble.old"),
    *(
        "class.",
        "check.",
        "copy.",
        "invite.",
        "keeping.",
        "key.",
        "roster.",
        "teach.",
        "socket.blocked",
    ),
    *("error.class-", "error.server-full", "error.too-many-decks"),
)


def test_the_site_and_the_single_file_are_small_enough(built):
    assert 5e6 < sum(file.stat().st_size for file in (built / "pocket").iterdir()) <= 7.5e6
    assert 5e6 < (built / "quickpaws.html").stat().st_size <= 10e6


@pytest.mark.parametrize("code", NETWORK_WORDS)
def test_no_phrase_blames_a_connection_or_a_server(code):
    blaming = [
        key
        for key, text in phrases(code).items()
        if re.search(NETWORK_WORDS[code], text, re.IGNORECASE)
        and not key.startswith(MAY_NAME_A_NETWORK)
    ]

    assert blaming == []

"""What the terminal says about each state of the tunnel, and how to install cloudflared."""

import sys

from quickpaws.cli.tunnel.progress import HOLD_BACK
from quickpaws.server.config import Share

DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"
INSTALL_COMMAND = {
    "win32": "winget install --id Cloudflare.cloudflared",
    "darwin": "brew install cloudflared",
}.get(sys.platform, "")

_LAN_UNAFFECTED = "Games on this network go on."


def describe(share: Share) -> str:
    said = f" It said: {share.error}" if share.error else ""
    command = f"Or run: {INSTALL_COMMAND}\n" if INSTALL_COMMAND else ""
    return {
        "missing": (
            "Nothing is shared, because Cloudflare's free program cloudflared is not installed.\n"
            f"Get it from {DOWNLOADS}\n{command}"
            f"Then start Quickpaws again with --share, in a new window. {_LAN_UNAFFECTED}"
        ),
        "connecting": "Asking Cloudflare for a link to share...",
        "slow": (
            f"There is no link to share yet.{said}\n{_LAN_UNAFFECTED} The link will appear here "
            "if it comes. Check the internet connection. A school or office may block "
            "cloudflared's port, 7844: then try another network."
        ),
        "held-back": (
            f"Connected. The link will appear here within {HOLD_BACK:g} seconds, "
            "because a new link does not work at once."
        ),
        "open": (
            "Anyone with the link can come in, until you stop Quickpaws.\n"
            "Tables' links and QR codes now hold it. "
            "Reload a page that still shows the old address."
        ),
        "lost": (
            "The shared link has lost its connection, and cloudflared is trying again. "
            f"Check the internet connection. {_LAN_UNAFFECTED}"
        ),
        "stopped": (
            f"cloudflared has stopped, so nothing is shared.{said}\n"
            f"{_LAN_UNAFFECTED} For a new link, check the internet connection, and start "
            "Quickpaws again with --share. No game is lost."
        ),
    }[share.state]

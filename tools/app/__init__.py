"""Build the desktop app: `quickpaws.desktop` with Python, in one folder. See docs/app.md."""

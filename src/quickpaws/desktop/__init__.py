"""The desktop app, which runs the server with no terminal. This package is private.

`scripts/app` bundles it with Python. `python -m quickpaws.desktop` runs it from the source.
"""

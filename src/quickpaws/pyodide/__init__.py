"""The Python part of the pocket edition, which runs in a browser under Pyodide with no server.

This package is private. Its only caller is the JavaScript in the repository's pocket/worker/.
"""

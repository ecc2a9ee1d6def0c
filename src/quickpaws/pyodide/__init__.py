"""The pocket edition's Python, which runs in a browser under Pyodide. This package is private.

Its only caller is the JavaScript in the repository's pocket/worker/.
"""

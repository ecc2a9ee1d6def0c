"""Build the pocket edition: the web client, with Pyodide running the games in place of a server."""

"""Build the pocket edition: the client, with the Python table beside it under Pyodide."""

"""Tables inside a browser, under Pyodide. pocket/worker/ in the repository calls this. Private."""

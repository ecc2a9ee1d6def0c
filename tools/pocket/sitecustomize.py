"""Make imports from the library zip quicker. Pyodide's Python runs this module as it starts.

To learn a module's file name, `zipimport` reads and unmarshals the whole module, and it then does
so again to run it. The library has only .pyc files, so the name is known without reading.
"""

from zipimport import zipimporter


def get_filename(self: zipimporter, fullname: str) -> str:
    ending = "/__init__.pyc" if self.is_package(fullname) else ".pyc"
    return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"


zipimporter.get_filename = get_filename  # type: ignore[method-assign]

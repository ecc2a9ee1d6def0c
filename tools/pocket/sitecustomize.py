"""Pyodide's Python runs this module as it starts.

The imports that follow make almost no garbage, so collecting during them only delays the first
roll. pocket/worker/python.js switches the collector on again.
"""

import gc

gc.disable()

"""A simulated full disk. A test that uses it needs the marker `linux`."""

from contextlib import contextmanager


@contextmanager
def full_disk(server, size=2**14):
    """Make the server's writes fail past `size` bytes of any file.

    The default leaves room for the server's log file, but not for the database.
    """
    import resource  # Windows has no such module, but must be able to collect the tests.

    before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, before[1]))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)

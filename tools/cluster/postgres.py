"""Run a private PostgreSQL server on the loopback interface."""

import os
import signal
import subprocess
from pathlib import Path
from typing import Any

import psycopg

from tools.cluster.program import ClusterError, Program, free_port, require

USER = "quickpaws"


class Postgres(Program):
    """A PostgreSQL server whose data `initdb` creates in `folder`. `throwaway` turns off fsync."""

    def __init__(self, folder: Path, password: str, *, throwaway: bool = False) -> None:
        [initdb] = require(postgresql="initdb")
        self.port, self.password = free_port(), password
        self._folder, self._owner = folder / "postgres", _owner()
        data = self._folder / "data"
        if not (data / "PG_VERSION").exists():
            self._initialise([initdb, "-D", data, *["--no-sync"] * throwaway])
        command: list[str | Path] = [initdb.with_name("postgres"), "-D", data]
        command += ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        command += ["--fsync=off"] * throwaway
        super().__init__("PostgreSQL", command, folder / "postgres.log", cwd="/", **self._owner)

    def url(self, name: str = "postgres") -> str:
        return f"postgresql://{USER}:{self.password}@127.0.0.1:{self.port}/{name}"

    def ready(self) -> bool:
        try:
            psycopg.connect(self.url(), connect_timeout=2).close()
        except psycopg.OperationalError as error:
            if "authentication failed" in str(error):
                raise ClusterError(f"The password does not fit {self._folder}.") from None
            return False
        return True

    def stop(self, how: signal.Signals = signal.SIGINT) -> None:
        """Stop with SIGINT, since on SIGTERM PostgreSQL waits for every client to disconnect."""
        super().stop(how)

    def _initialise(self, initdb: list[str | Path]) -> None:
        self._folder.mkdir(mode=0o700, exist_ok=True)
        password = self._folder / "first-password"
        password.write_text(self.password, encoding="utf-8")
        for path in (self._folder, password) if self._owner else ():
            os.chown(path, self._owner["user"], self._owner["group"])
        options = ["--auth=scram-sha-256", "--encoding=UTF8", "--no-locale"]
        command = [*initdb, "-U", USER, f"--pwfile={password}", *options]
        done = subprocess.run(command, capture_output=True, text=True, cwd="/", **self._owner)
        password.unlink()
        if done.returncode and self._owner and "Permission denied" in done.stderr:
            raise ClusterError(
                f"PostgreSQL does not run as root, and other users cannot enter {self._folder}. "
                "Choose another folder with --data, such as one in /var/lib."
            )
        if done.returncode:
            raise ClusterError(f"PostgreSQL could not make its data:\n{done.stderr.strip()}")


def _owner() -> dict[str, Any]:
    """Return `Popen` arguments that drop root privileges, since PostgreSQL will not run as root."""
    if os.geteuid() != 0:
        return {}
    import pwd  # Windows has no such module, but must be able to collect the storage tests.

    try:
        account = pwd.getpwnam("postgres")
    except KeyError:
        account = pwd.getpwnam("nobody")
    return {"user": account.pw_uid, "group": account.pw_gid, "extra_groups": []}

"""Start PostgreSQL, three nodes and HAProxy. Any other flag goes to each `quickpaws serve`."""

import argparse
import os
import signal
import sys
import time
from pathlib import Path

import platformdirs

from quickpaws.server.config import DEFAULT_PORT
from tools.cluster.cluster import Cluster, running
from tools.cluster.program import ClusterError


def main() -> None:
    parser = argparse.ArgumentParser("scripts/cluster", description=__doc__, allow_abbrev=False)
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other devices in")
    parser.add_argument("--port", type=int, default=DEFAULT_PORT, help="0 takes any free one")
    parser.add_argument(
        "--data", type=Path, default=_default_folder(), metavar="DIR", help="default: %(default)s"
    )
    options, flags = parser.parse_known_args()
    if not 0 <= options.port < 2**16:
        parser.error("--port must be from 0 to 65535")
    if any(flag.partition("=")[0] == "--database" for flag in flags):
        parser.error("this starts its own PostgreSQL; to use yours, see docs/hosting-cluster.md")

    # The handlers only record the signal, so a second Ctrl+C cannot interrupt the shutdown.
    signals: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda number, _: signals.append(number))
    folder = options.data.absolute()
    try:
        with running(folder, options.host, options.port, flags) as cluster:
            _announce(cluster, folder)
            while not signals:
                _restart_stopped(cluster)
                time.sleep(1)
    except (ClusterError, OSError) as error:
        if not signals:  # Ctrl+C also kills child processes that are starting, which is no error.
            sys.exit(str(error))


def _default_folder() -> Path:
    if os.geteuid() == 0:  # PostgreSQL then runs as another user, who cannot enter root's home.
        return Path("/var/lib/quickpaws-cluster")
    return platformdirs.user_data_path("quickpaws-cluster", appauthor=False)


def _announce(cluster: Cluster, folder: Path) -> None:
    print(f"Quickpaws is running at {cluster.proxy.url}/")
    for program in cluster.programs:
        print(f"  {program.name:<10}  port {program.port:<5}  process {program.pid}")
    print(f"Games and logs are in {folder}. Press Ctrl+C to stop.", flush=True)


def _restart_stopped(cluster: Cluster) -> None:
    for program in cluster.programs:
        if not program.running:
            program.launch()
            print(f"{program.name} had stopped, and is now process {program.pid}.", flush=True)


if __name__ == "__main__":
    main()

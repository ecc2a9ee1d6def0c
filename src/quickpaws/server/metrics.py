"""The Prometheus metrics that `/metrics` reports."""

from collections.abc import Callable

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    ProcessCollector,
    disable_created_metrics,
)


class Metrics:
    def __init__(self, *, rooms: Callable[[], int], sockets: Callable[[], int]) -> None:
        disable_created_metrics()  # type: ignore[no-untyped-call]
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def counter(name: str, meaning: str) -> Counter:
            return Counter(f"quickpaws_{name}", meaning, registry=registry)

        Gauge("quickpaws_rooms", "Tables and classes in memory.", registry=registry).set_function(
            rooms
        )
        Gauge("quickpaws_sockets", "Open sockets.", registry=registry).set_function(sockets)
        self.created = counter("created", "Tables and classes made.")
        self.actions = counter("actions", "Game actions stored.")
        self.failed_writes = counter("failed_writes", "Writes that the store refused or lost.")
        self.taken_over = counter("taken_over", "Tables and classes that another node took.")
        self.cut_off = counter("cut_off", "Sockets closed for flooding or for not reading.")
        self.faults = counter("faults", "Unexpected errors. Each is a bug, and is in the log.")

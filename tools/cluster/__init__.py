"""Private. The local cluster that `scripts/cluster`, the tests and the benchmarks run."""

"""Private. What `scripts/cluster` runs. The tests and benchmarks start their clusters with it."""

"""Helpers for the tests. Those that benchmarks also use are in tools/harness."""

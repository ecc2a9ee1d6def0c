"""Helpers for the tests only. The helpers shared with benchmarks are in tools/harness."""

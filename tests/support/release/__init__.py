"""Scripts that make the fixtures of a release, in tests/fixtures/released."""

"""Real servers, simulated devices and model players, shared by tests, benchmarks and tools."""

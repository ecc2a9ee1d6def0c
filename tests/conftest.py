def pytest_configure(config):
    config.addinivalue_line("markers", "slow: `scripts/test --quick` leaves it out")

"""Reinforcement learning environments. Only `specific_v0` and `eeek_v0` are public."""

try:
    import pettingzoo  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        'quickpaws.envs needs PettingZoo: install Quickpaws with its "rl" extra, as quickpaws[rl]',
        name=error.name,
    ) from None

"""A computer's two clocks, for a test to pass to a server or a `StoreClock`."""

from quickpaws.storage.clock import DAY

HOUR, YEAR = DAY / 24, 365 * DAY
TODAY = 1_800_000_000


class Clocks:
    def __init__(self, error=0):
        self.true = TODAY  # The real Unix time.
        self.error = error  # How many seconds the calendar is ahead.
        self.awake = 0

    def calendar(self):
        return self.true + self.error

    def monotonic(self):
        return self.awake

    @property
    def settings(self):
        return {"calendar": self.calendar, "monotonic": self.monotonic}

    def run(self, seconds):
        self.true += seconds
        self.awake += seconds

    def sleep(self, seconds):
        """Let time pass while the computer is asleep or off."""
        self.true += seconds


def wrong_by(rng):
    """Return a clock's error: none, a time zone, a wrong month, over a year, or a reset."""
    return rng.choice(
        [
            0,
            rng.randint(-14, 14) * HOUR,
            rng.uniform(-90, 90) * DAY,
            rng.choice([-1, 1]) * rng.choice([401, 450, 499]) * DAY,
            rng.randint(2, 70) * YEAR,
            -26 * YEAR,
            -TODAY,
        ]
    )

"""A series' results, for people to read."""

from rich.console import Console
from rich.table import Table

from quickpaws.games import game_named
from quickpaws.simulation.scoreboard import Rate, Scoreboard
from quickpaws.simulation.series import MOST_ACTIONS


def title(scoreboard: Scoreboard) -> str:
    series = scoreboard.series
    options = [f"{key}={str(value).lower()}" for key, value in series.options.items()]
    parts = [_games(scoreboard.games), f"seed {series.seed}", *options]
    return f"{game_named(series.game).title}: {', '.join(parts)}".replace("!:", "!")


def show(scoreboard: Scoreboard) -> None:
    table = Table(box=None, pad_edge=False)
    table.add_column("Seat", justify="right")
    table.add_column("Bot", overflow="fold")
    for heading in ("Wins", "Rate", "95% interval"):
        table.add_column(heading, justify="right", no_wrap=True)
    for seat, (wins, rate) in enumerate(zip(scoreboard.wins, scoreboard.rates, strict=True)):
        bot = scoreboard.series.bots[seat]
        table.add_row(str(seat), bot, f"{wins:,}", f"{rate.share:.1%}", _interval(rate))

    console = Console(highlight=False, markup=False, emoji=False)
    console.print(title(scoreboard), style="bold", end="\n\n", soft_wrap=True)
    console.print(table)
    console.print("", *_notes(scoreboard), sep="\n", soft_wrap=True)


def _notes(scoreboard: Scoreboard) -> list[str]:
    notes = []
    if lengths := scoreboard.lengths:
        first = scoreboard.first_rate
        points = 100 * (first.share - scoreboard.fair_share)
        notes += [
            f"Game length: {scoreboard.mean_length:.1f} rolls on average, "
            f"from {min(lengths):,} to {max(lengths):,}.",
            f"First player: won {first.share:.1%} ({_interval(first)}), "
            f"{points:+.1f} points on a fair share.",
        ]
    if scoreboard.shared:
        notes.append(f"Shared wins: {_games(scoreboard.shared)}, counted for each winner.")
    if scoreboard.unfinished:
        notes.append(
            f"Cut off: {_games(scoreboard.unfinished)} with no winner after {MOST_ACTIONS:,} actions."
        )
    return notes


def _interval(rate: Rate) -> str:
    return f"{rate.low:.1%} to {rate.high:.1%}"


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count:,} games"

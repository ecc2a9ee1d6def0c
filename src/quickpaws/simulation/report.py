"""Print a simulation's results as a table in the terminal."""

from rich.console import Console
from rich.table import Table

from quickpaws.games import game_named
from quickpaws.simulation.scoreboard import Rate, Scoreboard
from quickpaws.simulation.series import MAX_ACTIONS


def title(board: Scoreboard) -> str:
    series = board.series
    options = [f"{key}={str(value).lower()}" for key, value in series.options.items()]
    parts = [_games(board.games), f"seed {series.seed}", *options]
    return f"{game_named(series.game).title}: {', '.join(parts)}".replace("!:", "!")


def show(board: Scoreboard) -> None:
    table = Table(box=None, pad_edge=False)
    table.add_column("Seat", justify="right")
    table.add_column("Bot", overflow="fold")
    for heading in ("Wins", "Rate", "95% interval"):
        table.add_column(heading, justify="right", no_wrap=True)
    for seat, (wins, rate) in enumerate(zip(board.wins, board.rates, strict=True)):
        bot = board.series.names[seat]
        table.add_row(str(seat), bot, f"{wins:,}", f"{rate.share:.1%}", _interval(rate))

    console = Console(highlight=False, markup=False, emoji=False)
    console.print(title(board), style="bold", end="\n\n", soft_wrap=True)
    console.print(table)
    console.print("", *_notes(board), sep="\n", soft_wrap=True)


def _notes(board: Scoreboard) -> list[str]:
    notes = []
    if lengths := board.lengths:
        first = board.first_rate
        points = 100 * (first.share - board.fair_share)
        notes += [
            f"Game length: {board.mean_length:.1f} rolls on average, "
            f"from {min(lengths):,} to {max(lengths):,}.",
            f"First player: won {first.share:.1%} ({_interval(first)}), "
            f"{points:+.1f} points on a fair share.",
        ]
    if board.shared:
        notes.append(f"Shared wins: {_games(board.shared)}, counted for each winner.")
    if board.unfinished:
        notes.append(
            f"Cut off: {_games(board.unfinished)} with no winner after {MAX_ACTIONS:,} actions."
        )
    return notes


def _interval(rate: Rate) -> str:
    return f"{rate.low:.1%} to {rate.high:.1%}"


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count:,} games"

"""`quickpaws simulate`: play bots against each other."""

import json
from pathlib import Path
from typing import Annotated

import typer

_INTERRUPTED = 130  # The usual exit status after Ctrl+C.


def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help="specific or eeek.")],
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B[,...]",
            help="One for each seat: random, easy, normal, expert, or module:Class for your own.",
        ),
    ],
    games: Annotated[int, typer.Option(metavar="N", min=1, help="How many to play.")],
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="Repeat a run. Otherwise one is picked.")
    ] = None,
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="An option of the game, such as mice=0."),
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each game's record here.")
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Processes. Otherwise one a core.")
    ] = None,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw the results, as PNG, SVG or PDF.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object instead.")] = False,
) -> None:
    """Play bots against each other, with no waiting. Who starts rotates."""
    # Imported here, so that these modules do not slow the other commands' start-up.
    from quickpaws.simulation import report, run
    from quickpaws.simulation.bot_specs import SimulationError
    from quickpaws.simulation.scoreboard import Scoreboard
    from quickpaws.simulation.series import Series, pick_seed, read_options

    try:
        names = tuple(name.strip() for name in bots.split(","))
        seed = pick_seed() if seed is None else seed
        scoreboard = Scoreboard(Series(game, names, seed, read_options(option or [])))
        if plot is not None:
            run.check_plot(plot)
        try:
            run.run(scoreboard, games, jobs=jobs, records=records)
        except KeyboardInterrupt:
            typer.echo(f"Stopped after {scoreboard.games:,} of {games:,} games.", err=True)
        if scoreboard.games:
            if as_json:
                print(json.dumps(scoreboard.as_json()))
            else:
                report.show(scoreboard)
            if plot is not None:
                from quickpaws.simulation.plot import save

                with run.writing(plot):
                    save(scoreboard, plot)
    except SimulationError as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(1) from None
    if scoreboard.games < games:
        raise typer.Exit(_INTERRUPTED)

"""Summarize a table for the home page's list of games."""

from typing import Any

from quickpaws.table.table import Table


def summarize(table: Table) -> dict[str, Any]:
    """Return the table's game, its status, and each player's picture and score, with no names."""
    if table.game:
        position = table.game.position
        players = [chair.player for chair in table.game.chairs]
        scores = list[int | None](position.game.scores(position.state))
    else:
        players = table.setup.seated()
        scores = [None] * len(players)
    shown = [
        {"id": one.id, "face": one.face, "colour": one.colour, "level": one.level, "score": score}
        for one, score in zip(players, scores, strict=True)
    ]
    return {"game": table.setup.game, "summary": {"status": table.status, "players": shown}}

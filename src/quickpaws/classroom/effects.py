"""The I/O that a class requests. The server's `ClassService` carries it out."""

from quickpaws.room.effects import Effect
from quickpaws.table.lineup import Lineup


class SendLineups(Effect, frozen=True):
    """Send each table its lineup (players, game and settings), by calling `Table.follow`.

    A table that does not exist yet is created first.
    """

    # The full set of lineups, so an earlier `SendLineups` that is still queued can be dropped.
    lineups: tuple[Lineup, ...]


class DeleteTables(Effect, frozen=True):
    """Delete the tables of the lesson that has ended, then call `Classroom.tables_deleted`."""


class RankPupils(Effect, frozen=True):
    """Compute each pupil's level from the stored marks, then call `Classroom.deal_by_level`."""

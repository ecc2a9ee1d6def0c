"""The I/O that a class requests. The server's `ClassService` carries it out."""

from quickpaws.room.effects import Effect
from quickpaws.table.lineup import Lineup


class SendLineups(Effect, frozen=True):
    """Pass each lineup to its table's `follow`, after creating the table if it does not exist."""

    lineups: tuple[Lineup, ...]  # Complete, so this effect replaces any earlier `SendLineups`.


class DeleteTables(Effect, frozen=True):
    """Delete the tables of the lesson that has ended, then call `Classroom.tables_deleted`."""


class RankPupils(Effect, frozen=True):
    """Compute each pupil's level from the stored marks, then call `Classroom.deal_by_level`."""

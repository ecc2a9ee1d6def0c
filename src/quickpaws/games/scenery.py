"""What a table may choose about how its game looks. The rules never see it."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct

Camouflage: TypeAlias = Literal["easy", "medium", "hard"]


class Scenery(Struct, frozen=True, kw_only=True):
    """Each game adds its own fields. A table stores them and hands them on without reading them."""

    camouflage: Camouflage = "medium"  # Hide and Eeek!: how well the mice hide.

    def scenery(self) -> dict[str, Any]:
        """Return these fields alone, without those that a subclass adds."""
        return {name: getattr(self, name) for name in Scenery.__struct_fields__}


USUAL_SCENERY = Scenery()

"""Server-drawn card pictures, for games that hide something in their pictures. Private."""

from quickpaws.galleries.eeek import ElephantGallery
from quickpaws.galleries.gallery import Gallery, Picture
from quickpaws.games.appearance import Appearance
from quickpaws.games.game import AnyGame

__all__ = ["GALLERIES", "Gallery", "Picture", "open_gallery"]

GALLERIES: dict[str, type[Gallery]] = {"eeek": ElephantGallery}


def open_gallery(game: AnyGame, appearance: Appearance, salt: int) -> Gallery:
    return GALLERIES.get(game.name, Gallery)(appearance, salt)

"""The 27 animals and the three dice that describe them."""

from collections.abc import Mapping
from functools import cache
from itertools import product
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeAlias

Legs: TypeAlias = Literal["0-2", "4", "6+"]
Environment: TypeAlias = Literal["water", "sky", "land"]
Diet: TypeAlias = Literal["herbivore", "carnivore", "omnivore"]
Die: TypeAlias = Literal["legs", "environment", "diet"]

LEGS: tuple[Legs, ...] = ("0-2", "4", "6+")
ENVIRONMENTS: tuple[Environment, ...] = ("water", "sky", "land")
DIETS: tuple[Diet, ...] = ("herbivore", "carnivore", "omnivore")
DICE: tuple[Die, ...] = ("legs", "environment", "diet")

QUESTION = "?"


class Traits(NamedTuple):
    """An animal's value for each of the three dice, as shown on the back of its tile."""

    legs: Legs
    environment: Environment
    diet: Diet


# The animals' names, in the order of `product(ENVIRONMENTS, LEGS, DIETS)`. Each row lists a
# herbivore, a carnivore and an omnivore.
_NAMES = (
    *("manatee", "shark", "goldfish"),
    *("beaver", "crocodile", "sea-turtle"),
    *("krill", "cuttlefish", "crab"),
    *("parrot", "eagle", "seagull"),
    *("flying-squirrel", "bat", "flying-phalanger"),
    *("butterfly", "ladybird", "fly"),
    *("earthworm", "snake", "human"),
    *("cow", "tiger", "wild-boar"),
    *("caterpillar", "tarantula", "ant"),
)

ANIMALS: Mapping[str, Traits] = MappingProxyType(
    {
        name: Traits(legs, environment, diet)
        for name, (environment, legs, diet) in zip(
            _NAMES, product(ENVIRONMENTS, LEGS, DIETS), strict=True
        )
    }
)


@cache
def fitting(
    legs: Legs | None, environment: Environment | None, diet: Diet | None
) -> frozenset[str]:
    """Return the animals that match every rolled die. A die that is None matches any animal.

    >>> fitting("4", "water", "omnivore")
    frozenset({'sea-turtle'})
    """
    return frozenset(
        name
        for name, traits in ANIMALS.items()
        if legs in (None, traits.legs)
        and environment in (None, traits.environment)
        and diet in (None, traits.diet)
    )

"""A table with a deck that has one die or two, or that takes longer to work out."""

import pytest

from quickpaws.decks.outline import EFFORTS, READING_EFFORT
from quickpaws.games.specific.animals import DICE
from quickpaws.room.messages import RefusalError
from quickpaws.table.limits import MAX_MISSED_TURNS
from tests.support.small_decks import small_deck, with_small_deck
from tools.harness.table import LiveTable

LEVELS = [(1, "first-steps"), (2, "first-steps"), (2, "intermediate")]


def dice_used(table):
    rolled = {die for action in table.actions if action["do"] == "roll" for die in action}
    return rolled - {"do"}


def change_deck(table, dice, **keys):
    settings = with_small_deck(dice)
    table.host.latest.pop("refused", None)
    table.host.send("arrange", deck=settings["deck"], **keys)
    while table.effects:
        effect = table.effects.pop()
        table.ask(lambda room, now, effect=effect: room.deck_loaded(effect, settings["outline"]))
    return table.host.latest.get("refused", {}).get("cause")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("dice", "variant"), LEVELS)
def test_bots_timeouts_and_stand_ins_use_only_the_decks_dice(dice, variant, seed):
    options, deck = {"variant": variant, "target": 6}, with_small_deck(dice)
    table = LiveTable(options=options, bots=["expert", "random"], seed=seed, absent="bot", **deck)
    _, leaver = table.seat(), table.seat()
    table.start()
    leaver.close()
    table.wait(20_000)
    table.restart()
    table.wait(1000)
    leaver.close()
    table.until(lambda: table.room.status == "over", within=3_600_000)

    assert set() < dice_used(table) <= {*DICE[:dice]}
    kinds = [action["do"] for action in table.actions]
    assert kinds.count("choose") == kinds.count("roll")
    for play in table.host.received("play"):
        offered = [move["dice"] for move in play["moves"] if move["do"] == "choose"]
        chooses = (dice, variant) == (2, "first-steps")
        assert offered in ([], [["legs"], ["environment"]] if chooses else [])


def test_with_one_choice_of_dice_the_roller_only_throws():
    table = LiveTable(**with_small_deck(1))
    ana, ben = table.seat(), table.seat()
    table.start()
    assert (ana.play["roller"], ana.play["moves"], ana.view["phase"]) == (0, [], "roll")
    assert ben.refusal("throw", step=ben.play["step"], seat=1) == "illegal"
    assert ana.refusal("move", step=ana.play["step"], seat=0, index=0) == "illegal"
    table.cue()
    assert table.actions[1] == {"do": "choose", "seat": 0, "dice": ["legs"]}
    rolled = ana.view["dice"]
    table.settle()
    assert (ben.play["roller"], ben.view["dice"]) == (1, rolled)


def test_an_abandoned_table_stops():
    table = LiveTable(**with_small_deck(1))
    table.seat(2)
    table.start()
    table.until(lambda: table.host.table["idle"], within=3_600_000)
    assert [action["do"] for action in table.actions].count("roll") < MAX_MISSED_TURNS


@pytest.mark.parametrize(("dice", "hardest"), [(1, "first-steps"), (2, "intermediate")])
def test_a_table_gets_the_hardest_level_that_its_deck_allows(dice, hardest):
    made, changed = LiveTable(**with_small_deck(dice)), LiveTable(options={"variant": "standard"})
    assert change_deck(changed, dice) is None
    for table in (made, changed):
        assert table.host.table["options"]["variant"] == hardest
        assert "outline" not in table.host.table["settings"]
        assert table.host.refusal("arrange", options={"variant": "standard"}) == "missing-die"
        assert table.host.refusal("arrange", options={"target": 3}) is None
        assert table.host.refusal("arrange", game="eeek") is None
        table.restart()
        table.wait(1000)
        assert table.host.refusal("arrange", game="specific") is None
        assert table.host.table["options"]["variant"] == hardest
        assert table.host.refusal("arrange", deck="animals", options={}) is None
        assert table.host.table["options"]["variant"] == "standard"


def test_a_level_that_needs_a_missing_die_is_refused_and_nothing_changes():
    with pytest.raises(RefusalError, match='only one die; it allows "first-steps"'):
        LiveTable(options={"variant": "intermediate"}, **with_small_deck(1))
    table = LiveTable()
    assert change_deck(table, 2, options={"variant": "standard"}, locked=True) == "missing-die"
    assert (table.room.setup.settings.deck, table.room.setup.locked) == ("animals", False)


def test_a_rematch_may_have_a_smaller_deck():
    table = LiveTable(options={"target": 2}, bots=["expert", "expert"])
    table.start()
    table.until(lambda: table.room.status == "over")
    assert change_deck(table, 1) is None
    table.host.send("again", number=1)
    table.until(lambda: table.room.status == "over")
    assert (table.room.setup.sitting.deck, dice_used(table)) == (small_deck(1).id, {"legs"})


def first_race(**settings):
    """Return a race's time limit, and the time of a bot's touch in it."""
    table = LiveTable(options={"variant": "first-steps"}, bots=["normal"] * 2, **settings)
    table.start()
    table.until(lambda: table.host.play["race"])
    race = table.host.play["race"]
    table.settle()
    touch = next(action for action in table.actions if action["do"] == "touch")
    return race["ends_at"] - race["show_at"], touch["ms"]


def test_a_slower_deck_stretches_the_time_limit_and_the_bots_reactions():
    limit, reaction = first_race()
    assert first_race(deck="shapes") == (limit, reaction)
    stretched = [EFFORTS["sums"] * limit, EFFORTS["sums"] * reaction]
    assert first_race(deck="sums") == pytest.approx(stretched, abs=2)
    assert first_race(**with_small_deck(1))[0] == pytest.approx(READING_EFFORT * limit)


def test_a_slower_deck_stretches_automatic_head_starts():
    table = LiveTable()
    child, _ = table.seat(size="big"), table.seat(size="grown-up")
    usual = child.shown(child.player)["head_start"]
    table.host.send("arrange", deck="sums")
    assert child.shown(child.player)["head_start"] == EFFORTS["sums"] * usual > 0
    table.host.send("head-start", player=child.player, ms=3000)
    table.host.send("arrange", deck="animals")
    assert child.shown(child.player)["head_start"] == 3000 / EFFORTS["sums"]

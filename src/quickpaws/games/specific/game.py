"""The `Game` definition of Specific, as registered in `GAMES`."""

from quickpaws.games.game import Game, TimeUp, Won
from quickpaws.games.specific import choices, guess, marks, model, race, rules, story, view
from quickpaws.games.specific.with_deck import with_deck

SPECIFIC: Game[model.State, model.Options, view.View] = Game(
    name="specific",
    title="Specific",
    players=range(2, 11),
    options_type=model.Options,
    view_type=view.View,
    actions=(model.Deal, model.Choose, model.Roll, model.Touch, model.GiveBack, TimeUp),
    events=(model.Chose, model.Rolled, model.Touched, model.RoundClosed, model.GaveBack, Won),
    race=race.POLICY,
    targets=rules.targets,
    usual_target=rules.usual_target,
    begin=rules.begin,
    apply=rules.apply,
    awaiting=choices.awaiting,
    sample=choices.sample,
    moves=choices.moves,
    claims=choices.claims,
    winners=lambda state: state.winners,
    view=view.view,
    guess=guess.guess,
    options_seen=lambda view: {"variant": view.variant, "target": view.target},
    players_seen=lambda view: len(view.held),
    summary=view.summary,
    picks=race.picks,
    claim=race.claim,
    claims_seen=race.claims_seen,
    pick_of=race.pick_of,
    worth=race.worth,
    linger=race.linger,
    class_options={"keep_hunting": True},
    with_deck=with_deck,
    mark=marks.mark,
    scores=lambda state: tuple(map(len, state.held)),
    tell=story.tell,
)

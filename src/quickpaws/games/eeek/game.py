"""Hide and Eeek!, as the registry holds it."""

from quickpaws.games.eeek import choices, model, race, rules, view
from quickpaws.games.game import Game, TimeUp, Won

EEEK: Game[model.State, model.Options, view.View] = Game(
    name="eeek",
    title="Hide and Eeek!",
    players=range(2, 7),
    options_type=model.Options,
    view_type=view.View,
    actions=(model.Deal, model.Roll, model.Move, model.Flip, model.Grab, model.Stop, TimeUp),
    events=(
        model.Rolled,
        model.Moved,
        model.Flipped,
        model.Matched,
        model.Missed,
        model.Banked,
        model.Refilled,
        model.Caught,
        model.FalseGrab,
        Won,
    ),
    race="look",
    targets=rules.targets,
    usual_target=lambda players: model.USUAL_TARGET,
    begin=rules.begin,
    apply=rules.apply,
    awaiting=choices.awaiting,
    sample=choices.sample,
    moves=choices.moves,
    claims=choices.claims,
    winners=lambda state: state.winners,
    view=view.view,
    summary=view.summary,
    picks=race.picks,
    claim=race.claim,
    pick_of=race.pick_of,
    worth=race.worth,
    linger=race.linger,
    showing=view.showing,
)

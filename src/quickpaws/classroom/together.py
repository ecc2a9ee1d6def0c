"""The whole-class round: one roll, and every right answer scores whatever its speed."""

from collections import Counter
from random import Random

from msgspec import Raw

from quickpaws.classroom.messages import QuestionShown
from quickpaws.classroom.register import Question, Register
from quickpaws.games import GAMES
from quickpaws.games.game import Action, Millis, Pick, RuleError
from quickpaws.record import Header, decode_action, decode_header, encode_line
from quickpaws.room.messages import RefusalError
from quickpaws.room.people import PlayerId
from quickpaws.storage import Entry
from quickpaws.table import log


class Round:
    """A stored question, with its position worked out."""

    def __init__(self, question: Question, show_at: Millis) -> None:
        self.question, self.show_at = question, show_at
        header = decode_header(bytes(question.header))
        self.game = game = GAMES[header.game]
        self.state = game.start(len(header.players), header.first, header.options)
        for line in question.actions:
            self.state, _ = game.apply(self.state, decode_action(game, bytes(line)))
        self.right = [
            at
            for claim in game.claims(self.state, 0)
            if game.worth(game.apply(self.state, claim)[1]) > 0
            and (at := game.pick_of(claim).at) is not None
        ]

    def answer(self, pupil: PlayerId, at: str | int, ms: Millis) -> Entry:
        if self.question.revealed or pupil in self.question.answers:
            raise RefusalError("stale", "that pupil has answered, or the answer has been shown")
        try:
            claim = self.game.claim(self.state, 0, Pick(at), round(ms))
            self.game.apply(self.state, claim)
        except RuleError as error:
            raise RefusalError("illegal", str(error)) from None
        self.question.answers[pupil] = at
        return log.attempt_entry(pupil, len(self.question.actions), claim)

    def reveal(self, register: Register) -> None:
        if not self.question.revealed:
            self.question.revealed = True
            for pupil, at in self.question.answers.items():
                register.pupils[pupil].stars += at in self.right

    def shown(self) -> QuestionShown:
        question = self.question
        votes = Counter(question.answers.values()).most_common()
        return QuestionShown(
            question.number,
            self.game.view(self.state),
            self.show_at,
            answered=len(question.answers),
            right=tuple(self.right) if question.revealed else None,
            votes=tuple(votes) if question.revealed else (),
        )


def ask(register: Register, rng: Random) -> list[Entry]:
    """Roll a new question, and return the entries that put it in the class's log."""
    # Only a hunt has an answer, so a class that is playing a look borrows one.
    game = next(g for g in (GAMES[register.game], *GAMES.values()) if g.race.everyone_answers)
    options = register.options if game.name == register.game else {}
    header = Header(game=game.name, players=("Class",) * game.players[0], options=options)
    state = game.start(len(header.players), 0, options)
    actions: list[Action] = []
    last = register.question
    if last and bytes(last.header) == encode_line(header):
        # The tiles stay where they lay, so that pupils need not learn them again.
        actions.append(decode_action(game, bytes(last.actions[0])))
        state, _ = game.apply(state, actions[0])
    while not (due := game.awaiting(state)).race:
        actions.append(
            game.sample(state, rng) if due.chance else rng.choice(game.moves(state, due.movers[0]))
        )
        state, _ = game.apply(state, actions[-1])
    register.questions += 1
    lines = [Raw(encode_line(action)) for action in actions]
    register.question = Question(register.questions, Raw(encode_line(header)), lines)
    return [log.header_entry(header), *map(log.action_entry, actions)]

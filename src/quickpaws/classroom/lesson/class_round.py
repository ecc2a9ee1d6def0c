"""The whole-class round: all pupils answer one question, and each right answer earns a star."""

from collections import Counter
from random import Random

from msgspec import Raw

from quickpaws.classroom.messages import QuestionView
from quickpaws.classroom.register import Question, Register
from quickpaws.decks.outline import game_with, outline_for
from quickpaws.games.game import Action, Mark, Millis, Pick, RuleError
from quickpaws.games.specific.animals import DICE
from quickpaws.record import Header, decode_action, decode_header, encode_line
from quickpaws.room.messages import RefusalError
from quickpaws.room.people import PlayerId
from quickpaws.storage.changes import SkillMarks
from quickpaws.table.play.skills import marks_for

# The possible answers in the game Hide and Eeek!, where the class is asked "does the number match
# the die?".
_PASSES: dict[str | int, bool] = {"yes": True, "no": False}


class Round:
    """A stored `Question`, replayed to give its game state and its right answers."""

    def __init__(self, question: Question) -> None:
        self.question = question
        header = decode_header(bytes(question.header))
        self.game = game = game_with(header.game, question.appearance)
        self.state = game.start(len(header.players), header.first, header.options)
        for line in question.actions:
            self.state, _ = game.apply(self.state, decode_action(game, bytes(line)))
        picks = [game.pick_of(claim).at for claim in game.claims(self.state, 0)]
        choices = _PASSES if game.race.may_be_empty else [at for at in picks if at is not None]
        self.right = [at for at in choices if (mark := self._mark(at)) and mark.right]

    def answer(self, lesson: int, pupil: PlayerId, at: str | int, ms: Millis) -> list[SkillMarks]:
        if self.question.revealed or pupil in self.question.answers:
            raise RefusalError("stale", "that pupil has answered, or the answer has been shown")
        try:
            mark = self._mark(at)
        except RuleError as error:
            raise RefusalError("illegal", str(error)) from None
        self.question.answers[pupil] = at
        return (
            marks_for(lesson, pupil, self.game, self.question.appearance, mark, ms) if mark else []
        )

    def view(self, show_at: Millis) -> QuestionView:
        question = self.question
        votes = Counter(question.answers.values()).most_common()
        return QuestionView(
            question.number,
            self.game.name,
            question.group,
            question.appearance,
            self.game.view(self.state),
            show_at,
            answered=len(question.answers),
            right=tuple(self.right) if question.revealed else None,
            votes=tuple(votes) if question.revealed else (),
        )

    def _mark(self, at: str | int) -> Mark | None:
        game, state = self.game, self.state
        if game.race.may_be_empty:
            if at not in _PASSES:
                raise RuleError('the answer is "yes" or "no"')
            return game.mark_pass(state, _PASSES[at])
        claim = game.claim(state, 0, Pick(at), None)
        game.apply(state, claim)
        return game.mark(state, claim)


def reveal(register: Register) -> None:
    question = register.question
    if question and not question.revealed:
        question.revealed, right = True, Round(question).right
        for pupil, at in question.answers.items():
            register.pupils[pupil].stars += at in right


def dismiss(register: Register) -> None:
    # `reveal` awards the stars for right answers. Call it here too, in case the teacher dismisses
    # the question without revealing the answer.
    reveal(register)
    register.question = None


def ask(register: Register, group: int, rng: Random) -> None:
    """Replace the class's question with a new one, using this group's options and appearance."""
    options, appearance = register.level(group)
    game, last = game_with(register.game, appearance), register.question
    header = Header(game=game.name, players=("Class",) * game.players[0], options=options)
    state = game.start(len(header.players), 0, options)
    actions: list[Action] = []
    # A deck with one die or two has so few questions that pupils would learn where to touch.
    varied = outline_for(appearance.deck, appearance.outline).dice == len(DICE)
    if last and bytes(last.header) == encode_line(header) and varied and not game.race.may_be_empty:
        # Reuse the previous question's first action, which lays out the tiles. The pupils then do
        # not have to learn a new layout for each question.
        actions.append(decode_action(game, bytes(last.actions[0])))
        state, _ = game.apply(state, actions[0])
    while not (due := game.awaiting(state)).race:
        actions.append(
            game.sample(state, rng) if due.chance else rng.choice(game.moves(state, due.movers[0]))
        )
        state, _ = game.apply(state, actions[-1])
    dismiss(register)
    register.questions += 1
    lines = [Raw(encode_line(action)) for action in actions]
    register.question = Question(
        register.questions, Raw(encode_line(header)), lines, group, appearance
    )

"""The lessons, as data. Their titles are in the spec, since the Play sheet names the next one."""

from codebreaker.app.model import Phrase
from codebreaker.app.value import Value
from codebreaker.coach.reasoning.ideas import Idea
from codebreaker.features.learn import TITLES
from codebreaker.rules import LEVELS, Rules

SMALL, MEDIUM = LEVELS["easy"], LEVELS["medium"]
WIDE = Rules(pegs=4, colours=8, rows=10, max_copies=1)
SMALL_WITH_PAIRS = Rules(pegs=4, colours=6, rows=10, max_copies=2)


class Shape(Value):
    """What one row of a position looks like. Whatever is None is left to chance."""

    # How many of its pegs score, and how many of those are exact.
    total: int | None = None
    exact: int | None = None
    # How many different colours it has, if fewer than it has pegs.
    colours: int | None = None
    # If it is the row before with some pegs changed: how many.
    changes: int = 0
    # If it is some of the code's own pegs, with the other slots empty: how many.
    given: int = 0


class Plan(Value):
    """Describes exercises of one form: a position, and what the player does on it."""

    rules: Rules
    rows: tuple[Shape, ...]
    # In order. Each is an idea to be asked about, or a key of `making.MAKERS`.
    tasks: tuple[Idea | str, ...]
    # How many of the first rows are in the notes already.
    noted: int = 0


class Lesson(Value):
    """Each phrase is two or three short sentences."""

    number: int
    introduction: tuple[Phrase, ...]
    # The summary on its last page.
    idea: Phrase
    # From the easiest on. The lesson that is a game has none.
    exercises: tuple[Plan, ...]
    # Whether the introduction goes on to work through an exercise like the first.
    worked: bool = True
    # The level of the game that it leads to.
    level: str = "easy"

    @property
    def title(self) -> Phrase:
        """Its name."""
        return TITLES[self.number]


_COURSE = (
    Lesson(
        number=1,
        introduction=(
            lambda say: say(
                "In a game you look for a hidden code, and each row that you play earns a clue. "
                "Here the code is shown, so that you can see how."
            ),
        ),
        idea=lambda say: say(
            "A clue counts the exact pegs and the misplaced pegs. It never says which pegs "
            "they are."
        ),
        exercises=(
            Plan(SMALL, (Shape(total=3, exact=1),), ("count-exact", "count-misplaced")),
            Plan(WIDE, (Shape(total=2),), ("count-exact", "count-misplaced")),
            Plan(SMALL, (Shape(given=2), Shape(given=2, exact=0)), ("crack-untallied",)),
        ),
    ),
    Lesson(
        number=2,
        introduction=(
            lambda say: say(
                "A row’s score is its exact and misplaced pegs together. It says how many of the "
                "row’s colours are in the code."
            ),
        ),
        idea=lambda say: say(
            "A row that scores nothing has only colours that are out, and one that scores in "
            "full has only colours that are in. Cross off what is out, and count what is "
            "left."
        ),
        exercises=(
            Plan(
                WIDE, (Shape(total=0, colours=2), Shape(total=2)), (Idea.NOTHING_SCORED, Idea.SCORE)
            ),
            Plan(SMALL, (Shape(total=3), Shape(total=4)), (Idea.ALL_SCORED,)),
            Plan(
                SMALL,
                (Shape(given=3), Shape(total=0, colours=2)),
                ("pencil", Idea.CODE_LENGTH, "crack-untallied"),
                noted=1,
            ),
        ),
    ),
    Lesson(
        number=3,
        introduction=(
            lambda say: say(
                "A good row fits every clue: it could be the code. The small counter beside each "
                "clue, its tally, tests your row for you."
            ),
            lambda say: say(
                "If a row’s clue has 3 dots, your row must keep 3 of its colours. A tally of "
                "2/3 means that you have kept 2. Once every row has a tick, the tallies start "
                "again, and count pegs in the same slot as yours."
            ),
        ),
        idea=lambda say: say(
            "Colours first, then places, until every tally has a tick. In a game, the bulb "
            "turns the tallies on."
        ),
        exercises=(
            Plan(SMALL, (Shape(total=3, exact=1),), ("mend",)),
            Plan(SMALL, (Shape(total=2), Shape(total=3)), ("build",)),
            Plan(SMALL, (Shape(given=2), Shape(total=2), Shape(total=3)), ("crack",), noted=1),
        ),
        worked=False,
    ),
    Lesson(
        number=4,
        introduction=(
            lambda say: say(
                "Find the colours first, and leave their places for later. A clue also speaks of "
                "the colours that its row leaves out."
            ),
        ),
        idea=lambda say: say(
            "Take a row’s score from the length of the code. That many colours must come from"
            " those that the row leaves out."
        ),
        exercises=(
            Plan(SMALL, (Shape(total=2),), (Idea.LEFT_OUT,)),
            Plan(MEDIUM, (Shape(total=0, colours=1), Shape(total=3)), (Idea.LEFT_OUT,), noted=1),
            Plan(
                SMALL,
                (Shape(total=2, exact=2), Shape(total=2, exact=0)),
                (Idea.LEFT_OUT, Idea.LEFT_OUT, "crack"),
            ),
        ),
    ),
    Lesson(
        number=5,
        introduction=(
            lambda say: say(
                "When two rows differ by one colour, only that colour can have changed the score."
            ),
        ),
        idea=lambda say: say(
            "Changing one thing is worth a row only when you are stuck on one colour or one "
            "slot. Otherwise play a row that fits every clue, and compare the rows that you "
            "already have."
        ),
        exercises=(
            Plan(WIDE, (Shape(total=2), Shape(total=3, changes=1)), (Idea.CHANGED_COLOURS,)),
            Plan(MEDIUM, (Shape(total=4), Shape(total=3, changes=1)), (Idea.CHANGED_COLOURS,)),
            Plan(
                WIDE,
                (
                    Shape(given=1),
                    Shape(total=1),
                    Shape(total=3, changes=2),
                    Shape(total=2, changes=1),
                ),
                (Idea.CHANGED_COLOURS, Idea.CHANGED_COLOURS, "crack"),
                noted=1,
            ),
        ),
    ),
    Lesson(
        number=6,
        introduction=(
            lambda say: say(
                "Often you know “blue or purple, but not both”. That is a group, and it helps "
                "you read any other row that has both colours."
            ),
        ),
        idea=lambda say: say(
            "When a row holds a whole group, take the group’s number from its score. The rest"
            " of the score comes from its other pegs."
        ),
        exercises=(
            Plan(SMALL, (Shape(total=3), Shape(total=3), Shape(total=3)), ("carry",)),
            Plan(MEDIUM, (Shape(total=3), Shape(), Shape()), ("carry",)),
            Plan(SMALL, (Shape(total=3), Shape(total=3), Shape(total=2)), ("carry", "crack")),
        ),
        worked=False,
        level="medium",
    ),
    Lesson(
        number=7,
        introduction=(
            lambda say: say(
                "Once you know the colours, find their places, or slots, counted from the left. "
                "For that, look only at each clue’s exact pegs."
            ),
        ),
        idea=lambda say: say(
            "If a row has no exact peg, each of its colours is ruled out of the slot where it"
            " stands. A colour that is in, and has one slot left, goes there."
        ),
        exercises=(
            Plan(
                SMALL,
                (Shape(total=4, exact=0), Shape(total=4, exact=0), Shape(total=4, exact=0)),
                (Idea.NONE_IN_PLACE, Idea.LAST_SLOT),
                noted=2,
            ),
            Plan(
                SMALL,
                (Shape(total=4, exact=0), Shape(total=4, exact=0), Shape(total=4, exact=0)),
                (Idea.LAST_COLOUR,),
                noted=3,
            ),
            Plan(
                SMALL,
                (Shape(total=4, exact=0), Shape(total=4, exact=0), Shape(total=4, exact=0)),
                (Idea.LAST_SLOT, "crack-alone"),
                noted=3,
            ),
        ),
        level="medium",
    ),
    Lesson(
        number=8,
        introduction=(
            lambda say: say(
                "A clue says how many pegs are exact, but not which. Other rows can tell you."
            ),
        ),
        idea=lambda say: say(
            "In a row with exact pegs, cross off those that cannot be in the right place. If "
            "just enough are left, they are the exact ones."
        ),
        exercises=(
            Plan(
                MEDIUM, (Shape(total=3, exact=0), Shape(exact=2, changes=2)), (Idea.EXACT,), noted=1
            ),
            Plan(SMALL, (Shape(exact=1), Shape(exact=2, changes=1)), (Idea.CHANGED_SLOTS,)),
            Plan(
                WIDE,
                (Shape(total=1, colours=1), Shape(total=2, exact=2)),
                (Idea.NONE_MISPLACED,),
                noted=1,
            ),
            Plan(
                SMALL,
                (Shape(total=4, exact=0), Shape(total=4, exact=0), Shape(total=4, exact=2)),
                (Idea.EXACT, "crack-alone"),
                noted=2,
            ),
        ),
        level="medium",
    ),
    Lesson(
        number=9,
        introduction=(
            lambda say: say(
                "When nothing more follows from the clues, suppose something. If it breaks a row,"
                " you have learnt that it is false."
            ),
        ),
        idea=lambda say: say(
            "Suppose that it is true, and work out what each row then needs. If some row "
            "cannot get its clue, the supposition was wrong."
        ),
        exercises=(
            Plan(SMALL, (Shape(exact=1), Shape(exact=2), Shape(exact=1)), ("suppose",)),
            Plan(
                SMALL,
                (Shape(total=4, exact=1), Shape(exact=1), Shape(exact=2)),
                ("suppose", "crack-alone"),
                noted=1,
            ),
        ),
        worked=False,
        level="medium",
    ),
    Lesson(
        number=10,
        introduction=(
            lambda say: say(
                "On Hard, a colour can be in the code twice. Two pegs of one colour both score "
                "only if the code has two."
            ),
        ),
        idea=lambda say: say(
            "Each peg that scores needs its own copy in the code. Set aside the colours that "
            "are out, and count how many copies the score needs."
        ),
        exercises=(
            Plan(
                SMALL_WITH_PAIRS,
                (Shape(total=2), Shape(total=3, changes=1)),
                (Idea.CHANGED_COLOURS,),
            ),
            Plan(
                SMALL_WITH_PAIRS,
                (Shape(total=0, colours=2), Shape(total=2, colours=3)),
                (Idea.REPEATS,),
                noted=1,
            ),
            Plan(
                SMALL_WITH_PAIRS,
                (Shape(given=2), Shape(total=0, colours=1), Shape(total=3, colours=3)),
                (Idea.REPEATS, "crack"),
                noted=2,
            ),
        ),
        level="hard",
    ),
    Lesson(
        number=11,
        introduction=(
            lambda say: say(
                "Three pegs are known, and three colours are left for the other slot. Trying them"
                " one at a time could take three more rows."
            ),
            lambda say: say(
                "A probe is a row that cannot be the code, and is played for its clue. A good one"
                " gets a different clue for each colour that is left."
            ),
        ),
        idea=lambda say: say(
            "Usually, play a row that fits. When the rows that fit differ in just one peg, a "
            "probe can test several at once."
        ),
        exercises=(
            Plan(
                WIDE,
                (Shape(total=3, exact=3), Shape(total=3, exact=3, changes=1)),
                ("choose-probe", "crack-alone"),
            ),
            Plan(
                WIDE,
                (Shape(total=3, exact=3), Shape(total=3, exact=3, changes=1)),
                ("build-probe", "crack-alone"),
            ),
        ),
        worked=False,
        level="medium",
    ),
    Lesson(
        number=12,
        introduction=(
            lambda say: say(
                "Now a whole game. Usually the best row is one that could be the code. To practise "
                "that, every row here must fit all the clues so far."
            ),
            lambda say: say(
                "Tallies will lead you through rows 2 and 3: colours first, then places. After "
                "that they go, and the rows are your own."
            ),
        ),
        idea=lambda say: say(
            "Colours first, then places, then test. A row that fits every clue is nearly "
            "always a good row."
        ),
        exercises=(),
        worked=False,
        level="medium",
    ),
)
LESSONS = {lesson.number: lesson for lesson in _COURSE}

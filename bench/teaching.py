"""What the bulb has to say over seeded games."""

from statistics import median

from codebreaker.coach.reasoning.hints import key_of
from codebreaker.coach.reasoning.posing import next_question
from codebreaker.rules import LEVELS, Rules
from codebreaker.words import rich, words_for
from codebreaker.words.questions import answer_in_words
from codebreaker.work import finish
from tests.coach.players import played_game

_GAMES = 20


def facts_offered(rules: Rules) -> str:
    """Ask for every fact after each row of games played with rows that fit."""
    say, lengths, had_news = words_for("en"), [], []
    for seed in range(_GAMES):
        turns = played_game(rules, "fitting", seed)
        told: list[str] = []
        for played in range(1, len(turns)):
            before = len(told)
            while posed := finish(next_question(rules, turns[:played], told=told)):
                told.append(key_of(posed.step))
                text = answer_in_words(say, posed)
                drawn = [p.text if isinstance(p, rich.Text) else "●" for p in rich.pieces(text)]
                lengths.append(len("".join(drawn).split()))
            had_news.append(len(told) > before)
    return (
        f"a new fact after {sum(had_news) / len(had_news):.0%} of rows; "
        f"words a fact: median {median(lengths):.0f}, most {max(lengths)}"
    )


if __name__ == "__main__":
    for level, level_rules in LEVELS.items():
        print(level, facts_offered(level_rules), sep=": ")

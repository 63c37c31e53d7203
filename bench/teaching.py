"""What the bulb has to say over seeded games, and the verdicts that three kinds of player get."""

from collections import Counter
from statistics import median
from typing import get_args

from codebreaker.coach.choosing.review import Verdict
from codebreaker.coach.reasoning.hints import key_of, next_hint
from codebreaker.coach.work import finish
from codebreaker.rules import LEVELS, Rules
from codebreaker.words import rich, words_for
from codebreaker.words.steps import step_in_words
from tests.coach.players import PLAYERS, reviewed_game

_GAMES = 20


def verdict_shares(rules: Rules, player: str) -> str:
    """Share out the rows that neither open a game nor win it."""
    games = [reviewed_game(rules, player, seed) for seed in range(_GAMES)]
    given = Counter(review.verdict for _, reviews in games for review in reviews[1:])
    del given["cracked"]
    shares = [f"{name} {given[name] / given.total():.0%}" for name in get_args(Verdict)[1:]]
    return f"{given.total()} rows: {', '.join(shares)}"


def facts_offered(rules: Rules) -> str:
    """Ask for every fact after each row of games played with rows that fit."""
    say, lengths, had_news = words_for("en"), [], []
    for seed in range(_GAMES):
        turns, _ = reviewed_game(rules, "fitting", seed)
        told: list[str] = []
        for played in range(1, len(turns)):
            before = len(told)
            while hint := finish(next_hint(rules, turns[:played], told=told)):
                told.append(key_of(hint))
                text = step_in_words(say, rules, turns, hint)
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
        for name in PLAYERS:
            print(f"  {name}", verdict_shares(level_rules, name), sep=": ")

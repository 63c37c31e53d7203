"""Tips for a new player, each shown once, when it first becomes useful."""

from codebreaker.app.spec import Spec

SPEC = Spec(watches=lambda _: True)

"""Questions about a board, from plain rules, turns and notes, for any feature to ask.

Wait for `FindQuestion`, keep an `Attempt`, and make an `Asking` of the two. Its moves return the
next attempt, and `views.question_card` puts it on a card. It imports the coach, so only features
import it.
"""

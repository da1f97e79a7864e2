"""The options that Extreme Irish Snap adds to those of Irish Snap."""

from cardslap.engine.options import choice, switch

AVOIDANCE = switch(
    "avoidance", "A Queen, King or pair that also matches the call must not be slapped."
).under("slap")
JACKS_REVERSE = switch("jacks-reverse", "A Jack reverses the direction of play.", example="JC")
RUNS = switch("runs", "Three ranks running up or down are slapped.", example="5S 6H 7C").under("slap")
OWN_RULE = switch("own-rule", "Be the first to slap twice running, and you add a rule.").under(
    "play", "Make your own rule"
)
LEAVE = choice(
    "leave",
    "on-capture|never",
    "Whoever has no cards when a pile is taken leaves, safe; with never, a game can take hours.",
).under("winning", "Leaving the game")

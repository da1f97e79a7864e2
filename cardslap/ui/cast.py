"""Each bot's name is a character. Only on the ladder does it have the habit that is told of here."""

from typing import NamedTuple

from cardslap.play.ladder import NAMESAKE

LONGEST_REMARK = 16
"""What is said at the table fits one row of the narrowest seat."""


class Character(NamedTuple):
    name: str
    hello: str
    gloats: tuple[str, ...]
    groans: tuple[str, ...]
    oops: str
    """It says this after a foul."""


class Billing(NamedTuple):
    """What the ladder says of a rival, and the rival's words before and after a rung."""

    title: str
    challenge: str
    """This gives the habit away to whoever reads closely."""
    winning: str
    losing: str
    hint: str


CAST = {
    each.name: each
    for each in (
        Character(
            "Chip",
            "Is it my go?",
            ("I got some!", "Are these mine?"),
            ("Ooh, nice one!", "So fast!"),
            "Was that wrong?",
        ),
        Character(
            "Dot",
            "Sit down, dear.",
            ("Thank you, dear.", "How lovely."),
            ("Well, I never.", "Manners!"),
            "Oh, my glasses.",
        ),
        Character(
            "Gizmo",
            "I'm calm! Calm!",
            ("Ha! Ha ha!", "Mine mine mine!"),
            ("Eek!", "Don't DO that!"),
            "You moved!",
        ),
        Character(
            "Pixel",
            "Mind the paint.",
            ("A masterpiece.", "Frame that."),
            ("How vulgar.", "Philistine."),
            "It's abstract.",
        ),
        Character(
            "Bolt", "Deal deal deal!", ("Zoom!", "Eat my dust."), ("Pit stop!", "I blinked."), "False start!"
        ),
        Character(
            "Widget",
            "Five more mins.",
            ("Simmering.", "Now we're hot."),
            ("Mm? What?", "Bit chilly."),
            "Boiled over.",
        ),
        Character(
            "Cog",
            "You are late.",
            ("Like clockwork.", "On the dot."),
            ("Most irregular.", "Tut. Tock."),
            "I need winding.",
        ),
        Character(
            "Byte", "Kneel.", ("As computed.", "Deleted."), ("Impossible.", "A mere glitch."), "Fatal error."
        ),
        Character(
            "Servo",
            "Your table.",
            ("Allow me.", "I'll clear that."),
            ("Very good.", "On the house."),
            "Pardon me.",
        ),
        Character("Tin", "Clank.", ("Clink clink!", "Shiny!"), ("Clonk.", "That dented."), "Rusty hands."),
    )
}

BILLINGS = {
    "chip": Billing(
        "the rookie",
        "I learnt this yesterday! I shut my eyes when I turn a card, for luck.",
        "I won? I WON! Wait until Dot hears.",
        "That was brilliant! Go and meet Dot. She's ever so nice.",
        "Chip never slaps a card that Chip turned. Look twice at those before you play yours.",
    ),
    "dot": Billing(
        "the hostess",
        "Pairs I adore, dear. But I never touch a sandwich between meals.",
        "There, there. Do have a biscuit, and try again.",
        "All those sandwiches! You'll spoil your dinner.",
        "Dot never sees a sandwich. Check the third card down before you play, and they are all yours.",
    ),
    "gizmo": Billing(
        "the nervous wreck",
        "Who's jumpy? I'm not jumpy. Just keep your hand where I can see it.",
        "Is it over? Can I come out now?",
        "You twitched! You did it on PURPOSE!",
        "Gizmo falls for feints. Press your play key on Gizmo's turn, and watch the cards burn.",
    ),
    "pixel": Billing(
        "the artist",
        "Each card I lay is a work of art. Do give me a moment to admire it.",
        "I call this one Defeat, in Fifty-Four Pieces.",
        "Rushed! Ruined! Nobody understands me.",
        "Pixel stops to admire its own cards. Play yours at once, and Pixel is late to slap it.",
    ),
    "bolt": Billing(
        "the racer",
        "Ready? Ready? Ready? Whatever you do, don't keep me waiting.",
        "New lap record! Again? Again? Again?",
        "So... slow... I nearly rusted.",
        "Bolt rushes, and cannot wait. Hold your card for two seconds, and Bolt may slap whatever it is.",
    ),
    "widget": Billing(
        "the old kettle",
        "Don't mind me, I've only just been put on. I do come to the boil.",
        "Wheeee! Tea, anybody?",
        "Over already? I was just getting warm.",
        "Widget starts slow and finishes fast. Play quickly at first, and slowly in the second half.",
    ),
    "cog": Billing(
        "the timekeeper",
        "Tick, tock, tick, tock. Kindly play in time, and we shall get along.",
        "Three minutes, as scheduled. Good day.",
        "Syncopation! At a card table!",
        "Cog learns your rhythm. Play one card quickly and the next slowly, and Cog is late to both.",
    ),
    "byte": Billing(
        "the champion",
        "I hold five cards in perfect memory. Nobody has ever needed more.",
        "Your defeat has been saved to disk.",
        "Overflow... overflow... The crown is yours.",
        "Feint when the pile has more than five cards. Byte falls for it, and is slow for that pile.",
    ),
}


def character_of(name: str) -> Character | None:
    """A bot that somebody has renamed is nobody in particular."""
    return CAST.get(name.removesuffix(NAMESAKE))

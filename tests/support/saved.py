"""Saved games for tests, written by the product's own archive."""

from cardslap.bots import make_bot
from cardslap.engine.engine import Engine
from cardslap.gallery.clock import ManualClock
from cardslap.gallery.deals import script
from cardslap.play.evening.series import Series
from cardslap.play.match.loop import TickLoop
from cardslap.play.match.seats import Player
from cardslap.records.reader import parse_record
from cardslap.records.writer import Recorder
from cardslap.store.archive import Archive
from cardslap.store.saved_files import latest_record


def bot_record(setup, until_ms=10**8):
    """The text of a game that bots play, as far as this time."""
    engine, lines = Engine(setup), []
    loop = TickLoop(engine, [make_bot(engine, seat, "medium") for seat in range(len(setup.players))])
    loop.observers.append(Recorder(engine, lines.append, {}).stepped)
    loop.run(until_ms)
    return "".join(lines)


def save_script(home, text, *, bots=(), **archive):
    """Play a script at a table that is then left. `bots` only label the last seats. Returns the record."""
    record = parse_record(text)
    names = record.setup.players
    levels = [None] * (len(names) - len(bots)) + list(bots)
    players = [Player(name, level) for name, level in zip(names, levels, strict=True)]
    match = Series(record.setup, players, ManualClock(), Archive(home, **archive).record).match
    match.loop.bots.clear()
    match.start()
    for line in record.lines:
        if line.move:
            match.loop.submit(line.move)
        match.loop.run(line.ms)
    match.close()
    return latest_record(home)


def duel(first, second, *, reactions=(300, 350), foul=False, finished=True):
    """A script of Rat Slap in which one pair decides all: the quicker of the two takes it and wins."""
    slaps = sorted((2000 + ms, seat, "slap") for seat, ms in enumerate(reactions) if ms)
    moves = [(1000, 0, "play"), *[(1400, 1, "slap")] * foul, (2000, 1, "play"), *slaps, *[6000] * finished]
    text = script("ratslap", *moves, hands="9S/2C 3C 9H" if foul else "9S/9H")
    return text.replace('["Ann", "Bo"]', f'["{first}", "{second}"]')


def play_for_people(home, setup, levels):
    """Bots of these levels play to the end, and the record takes them for people."""
    players = [Player(name) for name in setup.players]
    match = Series(setup, players, ManualClock(), Archive(home).record).match
    match.start()
    for seat, level in enumerate(levels):
        match.loop.seat_bot(make_bot(match.engine, seat, level))
    match.play_to_end()
    return latest_record(home)

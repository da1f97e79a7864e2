from cardslap.engine.inputs import Input
from cardslap.engine.race import Race


def race_of(*answers):
    race = Race("Pair", shown_ms=1000)
    for answer in answers:
        race.enter(answer)
    return race


def test_a_new_race_is_open_and_empty():
    assert race_of().photo() == {"title": "Pair", "shown": 1000, "verdict": "open", "named": [], "hands": []}


def test_only_a_seats_first_answer_counts():
    race = race_of(Input(1200, 2, "slap"), Input(1250, 0, "slap"), Input(1300, 2, "slap"))
    assert race.photo()["hands"] == [(2, 200), (0, 250)]
    assert (race.first, race.missing(range(4))) == (Input(1200, 2, "slap"), [1, 3])


def test_a_reaction_that_a_screen_measured_is_believed():
    race = race_of(Input(1200, 0, "slap", react=0), Input(1200, 1, "slap", react=180))
    assert race.photo()["hands"] == [(0, 0), (1, 180)]


def test_a_photo_shows_the_handicaps_that_were_added():
    race = race_of(Input(1200, 0, "slap"), Input(1300, 1, "slap", handicap=75))
    assert race.photo()["handicaps"] == [(1, 75)]


def test_a_photo_holds_its_own_copy_of_the_verdict():
    race = race_of()
    race.decide("tie", iter((0, 2)))
    race.photo()["named"].clear()
    assert (race.photo()["verdict"], race.photo()["named"]) == ("tie", [0, 2])

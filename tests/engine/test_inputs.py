from cardslap.engine.inputs import Offer


def test_an_offer_gives_its_argument_as_a_number_or_a_text():
    assert (Offer("bid", 7).number, Offer("say", "moo").text, Offer("say").text) == (7, "moo", "")

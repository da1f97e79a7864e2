"""The parts of tables on which everybody lays a card face down, and all are shown together."""

from cardslap.engine.timers import NEVER, Timer, Timers


def three_timers():
    timers, rung = Timers(), []
    return timers, rung, [Timer(timers, lambda name=name: rung.append(name)) for name in "abc"]


def ring_all(timers):
    for _ in range(len(timers.running)):
        timers.ring_next()
    assert timers.next_due == NEVER


def test_a_new_timer_is_not_running():
    timers, _, (a, _, _) = three_timers()
    assert (a.running, a.due, timers.next_due) == (False, NEVER, NEVER)


def test_timers_ring_once_each_and_the_earliest_first():
    timers, rung, (a, b, c) = three_timers()
    a.start(30)
    b.start(10)
    c.start(20)
    assert (timers.next_due, a.due, a.running) == (10, 30, True)
    ring_all(timers)
    assert (rung, a.running) == (["b", "c", "a"], False)


def test_timers_of_one_tick_ring_in_the_order_of_their_latest_start():
    timers, rung, (a, b, c) = three_timers()
    for timer in (c, b, a, c):
        timer.start(10)
    ring_all(timers)
    assert rung == ["b", "a", "c"]


def test_starting_a_running_timer_moves_it():
    timers, _, (a, b, _) = three_timers()
    a.start(10)
    b.start(20)
    a.start(30)
    assert timers.next_due == 20


def test_a_stopped_timer_does_not_ring():
    timers, rung, (a, b, c) = three_timers()
    a.start(10)
    b.start(20)
    a.stop()
    c.stop()
    assert (a.running, timers.next_due) == (False, 20)
    ring_all(timers)
    assert rung == ["b"]


def test_a_timer_may_start_itself_again_as_it_rings():
    timers = Timers()
    timer = Timer(timers, lambda: timer.start(20))
    timer.start(10)
    timers.ring_next()
    assert (timer.due, timers.next_due) == (20, 20)

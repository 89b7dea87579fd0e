import gc
import weakref

from zugwerk.server.collector import Collector


class Loop:
    def __init__(self):
        self.itself = self


def old_garbage(collector):
    kept = Loop()
    collector.tick()
    return weakref.ref(kept)


def test_old_garbage_goes_after_a_rest_that_grows_with_the_last_pause():
    now, pause = [0], 1

    def takes_time(phase, info):
        now[0] += pause if phase == "stop" and info["generation"] == 2 else 0

    collector = Collector(lambda: now[0])
    gc.disable()
    gc.callbacks.append(takes_time)
    try:
        for too_early, late_enough in ((59, 60), (5000, 5060)):
            old, young = old_garbage(collector), weakref.ref(Loop())
            now[0] = too_early
            collector.tick()
            assert (old() is None, young() is None) == (False, True)
            now[0] = late_enough
            collector.tick()
            assert old() is None
    finally:
        gc.callbacks.remove(takes_time)
        gc.enable()

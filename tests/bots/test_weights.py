import shutil
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from play.bots.policy import WEIGHTS, load
from play.engine import Rules


def test_threads_that_start_together_read_the_weights_once(tmp_path):
    unread, ready = shutil.copy(WEIGHTS, tmp_path), Barrier(8)

    def start(_):
        ready.wait()
        return load(Rules(), unread)

    with ThreadPoolExecutor(8) as pool:
        first, *others = pool.map(start, range(8))
    assert all(nets is first for nets in others)

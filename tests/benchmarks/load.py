"""Real games, lessons and puzzles against `pitch serve` on loopback. Memory is read on Linux.

uv run python -m tests.benchmarks.load [one] [club] [expert] [friends] [reviews] [soak] [kills]
"""

import os
import re
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

from tests.benchmarks.processor import processor_clock
from tests.crashes import survive
from tests.live import SharedTable, Table, Visitor, free_port, process_ids, running

PACE = 5
samples, errors = defaultdict(list), defaultdict(int)


def timed(name, request):
    started = time.perf_counter()
    reply = request()
    samples[name].append((time.perf_counter() - started, reply.size))
    errors[name] += reply.status >= 400
    return reply


def report(title):
    for name, taken in samples.items():
        seconds, sizes = zip(*taken, strict=True)
        # A crowded site may be asked to judge only one hand.
        cuts = statistics.quantiles(seconds, n=20) if seconds[1:] else seconds * 19
        times = f"{cuts[9] * 1000:,.1f} ms | {cuts[18] * 1000:,.1f} ms"
        print(f"| {title} | {name} | {len(taken):,} | {times} | {errors[name]} |", end="")
        print(f" {max(sizes) / 1000:.1f} KB |", flush=True)
    samples.clear()
    errors.clear()


def paced(actions, seconds, pace=PACE):
    """Each action once in every `pace` seconds, at a steady rate in all."""
    start = time.monotonic() + 1

    def repeat(number, action):
        rng = Random(number)
        for beat in range(int(seconds / pace)):
            time.sleep(max(0, start + pace * (beat + rng.random()) - time.monotonic()))
            action()

    with ThreadPoolExecutor(len(actions)) as pool:
        list(pool.map(repeat, range(len(actions)), actions))


def players(port, count, level):
    def sit_down(number):
        table = Table(Visitor(port), level)
        for _ in range(number % 8):  # or every table would be bidding at the same time
            table.move()
        return table

    with ThreadPoolExecutor(4) as pool:
        tables = list(pool.map(sit_down, range(count)))
    return [partial(move_at, table) for table in tables]


def move_at(table):
    """Moves, and then asks for a finished hand to be judged, as its summary would in a browser."""
    if judging := re.search(r'hx-get="([^"]*/judge/)"', timed("A move", table.move).text):
        timed("Judging a hand", partial(table.visitor.get, judging[1]))


def learners(port, count):
    def learn(visitor, rng):
        timed("A lesson's page", partial(visitor.get, f"/learn/the-jack/{rng.randint(1, 6)}/"))

    def solve(visitor, rng):
        address = timed("Picking a puzzle", partial(visitor.get, "/puzzles/next/")).location
        move = rng.choice(visitor.get(address).moves)
        timed("A puzzle's answer", partial(visitor.post, address, move=move))

    visitors = [Visitor(port) for _ in range(count)]
    for visitor in visitors:  # a worker reads the course and the bank at its first request
        visitor.post("/learn/tricks/1/", move="KS")
        visitor.get("/puzzles/")
    return [partial((learn, solve)[n % 2], v, Random(n)) for n, v in enumerate(visitors)]


def one(port, server):
    table = Table(Visitor(port))
    for _ in range(50):
        table.move()
    requests = {"A move": table.move, "A bare view": partial(table.visitor.post, "/bare/")}
    clock, used = processor_clock(server), defaultdict(list)
    for _ in range(500):
        for name, request in requests.items():
            before = clock()
            timed(name, request)
            used[name].append(clock() - before)
    report("One client")
    for average in (statistics.median, statistics.mean):
        move, bare = (average(seconds) * 1000 for seconds in used.values())
        print(f"Processor time, {average.__name__}: {move:.1f} ms for a move and", end=" ")
        print(f"{bare:.1f} ms for a bare view, or {move / bare:.1f} times")
    page = Visitor(port).get("/learn/tricks/")
    files = set(re.findall(r'"(/static/[^"]+)"', page.text)) | {"/static/felt.svg"}
    size = page.size + sum(Visitor(port).get(file).size for file in files)
    print(f"A first visit to a lesson: {size / 1000:.0f} KB")


def club(port, server):
    for count in (300, 500):
        paced([*players(port, count, "club"), *learners(port, 10)], 60)
        report(f"{count} tables, Club")


def expert(port, server):
    for count in (40, 160):
        paced([*players(port, count, "expert"), *learners(port, 10)], 40)
        report(f"{count} tables, Expert")


def friends(port, server):
    """Each person polls as polling.js would, and whoever is on turn moves when the table is due."""

    def sit_down(number):
        table = SharedTable(port)
        for _ in range(number % 30):
            table.move()
        return table

    def attend(number, table):
        rng, start = Random(number), time.monotonic()
        due = {person: start + rng.uniform(0, 1.5) for person in table.people}
        due[table] = start + rng.uniform(0, PACE)
        while (when := min(due.values())) < start + 60:
            time.sleep(max(0, when - time.monotonic()))
            if (who := min(due, key=due.get)) is table:
                who = table.on_turn()
                timed("A move", partial(table.move_for, who) if who else table.move)
                due[table] += PACE
            else:
                timed("A poll", partial(table.poll, who))
            if who:
                due[who] = time.monotonic() + table.pages[who].seconds_to_poll

    with ThreadPoolExecutor(4) as pool:
        tables = list(pool.map(sit_down, range(100)))
    with ThreadPoolExecutor(100) as pool:
        list(pool.map(attend, range(100), tables))
    report("100 tables of four people")


def reviews(port, server):
    def review(table):
        while 'value="deal"' not in table.page.text:
            table.move()
        address = table.visitor.get(f"{table.address}review/?hand=1").location
        table.deal()
        while "One moment" in timed("A review", partial(table.visitor.get, address)).text:
            time.sleep(1)

    reviewers = [partial(review, Table(Visitor(port))) for _ in range(6)]
    paced([*players(port, 40, "club"), *reviewers], 40)
    report("40 tables, and 6 players reviewing")


def soak(port, server):
    actions = [*players(port, 100, "club"), *players(port, 10, "expert"), *learners(port, 30)]
    for minute in range(1, 11):
        paced(actions, 60)
        statuses = (Path(f"/proc/{pid}/status").read_text() for pid in process_ids(server))
        most = max(int(re.search(r"VmRSS:\s*(\d+)", status)[1]) for status in statuses)
        print(f"Minute {minute}: the largest process has {most / 1024:.0f} MB", flush=True)
    report("Ten minutes")


def main(names):
    for name in names or ["one", "club", "expert", "friends", "reviews"]:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["PITCH_DATA_DIR"] = folder
            if name == "kills":
                print(f"20 kills lost none of {survive(20, Random(1)):,} answered moves.")
                continue
            port, command = free_port(), [sys.executable, "-m", "tests.benchmarks.bare"]
            with running(port, "serve", "--port", str(port), command=command) as server:
                runs = one, club, expert, friends, reviews, soak
                {run.__name__: run for run in runs}[name](port, server)


if __name__ == "__main__":
    main(sys.argv[1:])

"""`pitch bot`, `pitch arena` and `pitch train`, run as a person would run them."""

import json
import os
import select
import shlex
import signal
import subprocess
import threading
import time

import pytest

from play.arena.outside import OutsideBot, kill_all, split
from tests.bots.test_arena import VIEW
from tests.bots.test_protocol import REQUEST
from tests.pitchsite.commands import PITCH, pitch

pytestmark = pytest.mark.usefixtures("data_dir")
LINE = json.dumps(REQUEST) + "\n"


def without_times(report):
    return [line for line in report.splitlines()[2:] if not line.startswith("Time")]


def test_bot_answers_each_line_at_once_and_needs_no_database(data_dir):
    pipe = subprocess.PIPE
    with subprocess.Popen([*PITCH, "bot"], stdin=pipe, stdout=pipe, text=True) as bot:
        for _ in range(2):
            print(LINE, file=bot.stdin, flush=True)
            assert bot.stdout.readline() == '{"move": "3H"}\n'
    assert bot.returncode == 0
    assert not data_dir.exists()


def test_bot_names_the_bad_line():
    done = pitch("bot", "--level", "expert", stdin=LINE + "{oops\n" + LINE)
    assert (done.returncode, done.stdout) == (1, '{"move": "3H"}\n')
    assert "standard input: line 2: This is not JSON" in done.stderr


@pytest.mark.thorough
def test_a_level_plays_the_same_through_the_protocol():
    match = ["plain", "--rules", "call-partner", "--deals", "2", "--seed", "4"]
    outside = pitch("arena", shlex.join([*PITCH, "bot", "--rules", "call-partner"]), *match)
    assert "A's lead a hand" in outside.stdout
    assert "100%|" in outside.stderr
    assert without_times(outside.stdout) == without_times(pitch("arena", "club", *match).stdout)


@pytest.mark.thorough
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_stopping_the_arena_stops_a_bot_behind_a_script(tmp_path, how):
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job would ignore it
    os.mkfifo(fifo := tmp_path / "alive")
    script = shlex.join(["sh", "-c", f"read request; sleep 100 > {shlex.quote(str(fifo))}; exit"])
    command = [*PITCH, "arena", "random", script, "--deals", "1", "--timeout", "100"]
    with (
        subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as arena,
        fifo.open() as alive,
    ):
        arena.send_signal(how)
        assert "Traceback" not in arena.communicate(timeout=30)[1]
        assert select.select([alive], [], [], 30)[0]  # its end of the pipe has closed


def test_a_signal_that_reaches_another_thread_ends_the_wait_for_a_bot():
    def interrupt():
        time.sleep(0.1)
        signal.pthread_kill(threading.get_ident(), signal.SIGINT)

    signal.signal(signal.SIGINT, signal.default_int_handler)
    bot, start = OutsideBot("sleep 30", timeout=30), time.monotonic()
    with pytest.raises(KeyboardInterrupt):  # noqa: PT012 - the signal may come at either line
        threading.Thread(target=interrupt).start()
        bot(VIEW)
    kill_all()
    assert time.monotonic() - start < 20


@pytest.mark.parametrize(
    ("command", "is_windows", "words"),
    [
        (r"py C:\bots\mine.py #1", True, ["py", r"C:\bots\mine.py", "#1"]),
        (r'"C:\My Bots\a.exe" \\host\share', True, [r"C:\My Bots\a.exe", r"\\host\share"]),
        (r"./my\ bot 'a b' #1", False, ["./my bot", "a b", "#1"]),
    ],
)
def test_a_command_line_is_split_as_its_system_would(command, is_windows, words):
    assert split(command, is_windows) == words


def test_a_reader_that_leaves_gets_no_traceback():
    pipe = subprocess.PIPE
    with subprocess.Popen([*PITCH, "bot"], stdin=pipe, stdout=pipe, stderr=pipe, text=True) as bot:
        bot.stdout.close()
        assert bot.communicate(LINE)[1] == ""


@pytest.mark.thorough
def test_a_staff_variant_is_read_from_the_database():
    pitch("migrate")
    draft = "from play.variants.lookup import new_draft; new_draft('Ours', {'target': '3'})"
    pitch("shell", "-c", draft)
    done = pitch("arena", "beginner", "random", "--rules", "ours", "--games", "3")
    assert "ours, seed 0: 4 games" in done.stdout


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["arena", "club", "exprt"], '"exprt" is not beginner, club, expert'),
        (["arena", "club", "club", "--games", "0"], "not a whole number from 1"),
        (["bot", "--rules", "nope"], 'No rules are named "nope". The presets: classic,'),
        (["train", "no/such/folder.npz"], "No such file or directory"),
    ],
)
def test_bad_arguments_are_named_without_a_traceback(args, cause):
    done = pitch(*args)
    assert done.returncode != 0
    assert cause in done.stderr
    assert "Traceback" not in done.stderr
    assert done.stdout == ""

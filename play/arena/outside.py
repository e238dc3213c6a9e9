"""A bot that is another program, and speaks the protocol."""

import os
import shlex
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic

from play.arena.workers import A_MOMENT
from play.bots.protocol import MAX_LINE_BYTES, read_answer, write_request
from play.engine import Move, PitchError, SeatView
from play.engine.errors import quoted

_running: set[subprocess.Popen[bytes]] = set()


class BotFailed(PitchError):
    pass


def split(command: str, is_windows: bool) -> list[str]:
    """Into words, as a shell would. On Windows a backslash is part of a path, not an escape."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    words.escape = "" if is_windows else "\\"
    return list(words)


class OutsideBot:
    def __init__(self, command: str, timeout: float) -> None:
        self.command, self.timeout = command, timeout
        self.complaints = tempfile.TemporaryFile()  # noqa: SIM115 - it lives as long as the bot
        pipe = subprocess.PIPE
        try:
            words = split(command, is_windows=sys.platform == "win32") or [""]
            self.process = subprocess.Popen(
                words, stdin=pipe, stdout=pipe, stderr=self.complaints, start_new_session=True
            )
        except (OSError, ValueError) as error:
            self.complaints.close()
            raise BotFailed(
                f'"{command}" is not beginner, club, expert, plain or random, and will not start '
                f"as a command: {getattr(error, 'strerror', error)}."
            ) from None
        _running.add(self.process)
        self.requests: SimpleQueue[bytes] = SimpleQueue()
        self.answers: SimpleQueue[bytes] = SimpleQueue()
        # In a thread, as both writing to a pipe and reading from it can wait for ever.
        talk = (self.process, self.requests, self.answers)
        Thread(target=_converse, args=talk, daemon=True).start()

    def __call__(self, view: SeatView) -> tuple[Move, ...]:
        request = write_request(view)
        self.requests.put(f"{request}\n".encode())
        try:
            answer = self._answer()
        except Empty:
            waited = f"gave no answer in {self.timeout:g} seconds, and timed out."
            raise self._failure(f"{waited} Does it flush each line?", request) from None
        if not answer:
            raise self._failure(self._death(), request)
        try:
            return (read_answer(view, answer),)
        except PitchError as error:
            said = quoted(answer.decode(errors="replace").strip())
            raise self._failure(f"gave the illegal answer {said}. {error}", request) from None

    def _answer(self) -> bytes:
        deadline = monotonic() + self.timeout
        while (left := deadline - monotonic()) > 0:
            with suppress(Empty):
                return self.answers.get(timeout=min(left, A_MOMENT))
        return self.answers.get_nowait()

    def _death(self) -> str:
        try:
            what = f"exited with status {self.process.wait(1)} before it answered."
        except subprocess.TimeoutExpired:
            what = "closed its output before it answered."
        self.complaints.seek(max(0, self.complaints.seek(0, 2) - 300))
        last = self.complaints.read().decode(errors="replace").strip().splitlines()[-1:]
        return " ".join([what, *(f"Its last words: {line}" for line in last)])

    def _failure(self, what: str, request: str) -> BotFailed:
        _kill(self.process)
        return BotFailed(f'The bot "{self.command}" {what}\nThe request was: {request}')


def _converse(
    process: subprocess.Popen[bytes], requests: SimpleQueue[bytes], answers: SimpleQueue[bytes]
) -> None:
    assert process.stdin
    assert process.stdout
    with suppress(OSError), process.stdout, process.stdin:
        while True:
            process.stdin.write(requests.get())
            process.stdin.flush()
            while (line := process.stdout.readline(MAX_LINE_BYTES + 1)).isspace():
                pass
            if not line:
                break
            answers.put(line)
    answers.put(b"")


def kill_all() -> None:
    for process in list(_running):
        _kill(process)


def _kill(process: subprocess.Popen[bytes]) -> None:
    """With all that it has started, since a bot is often run by a script."""
    with suppress(OSError):
        if sys.platform == "win32":
            process.kill()
        elif process in _running:
            os.killpg(process.pid, signal.SIGKILL)
    _running.discard(process)

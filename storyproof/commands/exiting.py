"""How the process ends after bad input, a full disk, a closed pipe or a signal: with a status and no traceback."""

import gc
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Timer
from typing import NoReturn

from storyproof import InputError
from storyproof.commands.options import BAD_INPUT, tell

CLOSED_PIPE = 141  # What a shell reports for a process that SIGPIPE ended.
_SIGNALLED = 128


class _Signals:
    """Turns SIGINT and SIGTERM into an exception, so that workers and partial output are cleared away."""

    def __init__(self) -> None:
        self.received = 0
        self.running = True
        self._report = sys.unraisablehook
        sys.unraisablehook = self._unraisable
        for number in (signal.SIGINT, signal.SIGTERM):
            if signal.getsignal(number) is not signal.SIG_IGN:
                signal.signal(number, self._receive)

    def _receive(self, number: int, _: object) -> None:
        self.received = number
        if not self.running:
            os._exit(_SIGNALLED + number)
        raise KeyboardInterrupt

    def _unraisable(self, lost: "sys.UnraisableHookArgs") -> None:
        """Python drops an exception that is raised in a finaliser, so the signal is sent again."""
        if lost.exc_type is KeyboardInterrupt:
            again = Timer(0.05, os.kill, (os.getpid(), self.received))
            again.daemon = True
            again.start()
        elif not self.received:
            self._report(lost)


def run_to_end(command: Callable[[], object]) -> NoReturn:
    """Run the command and exit with its status.

    An exception that is no fault of the input or the system keeps its traceback.
    """
    signals = _Signals()
    try:
        status = _status(command, signals)
    except BaseException:
        if not signals.received:  # An import that is interrupted may raise anything.
            raise
    finally:
        signals.running = False
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:  # Python would try again as it exits, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    gc.freeze()  # As it exits, Python would walk all that was loaded in search of garbage.
    sys.exit(_SIGNALLED + signals.received if signals.received else status)


def _status(command: Callable[[], object], signals: _Signals) -> str | int | None:
    try:
        try:
            command()
        except SystemExit as ending:  # Typer and Rich answer a closed pipe with 1, which here means a finding.
            if isinstance(ending.__context__, BrokenPipeError):
                return CLOSED_PIPE
            sys.stdout.flush()
            return ending.code
        return 0
    except BrokenPipeError:
        return CLOSED_PIPE
    except InputError as error:
        fault = error
    except OSError as error:
        fault = InputError(f"{error.strerror or error}{f': {error.filename}' if error.filename else ''}")
    except MemoryError:
        fault = InputError("the system has no more memory for this process")
    if not signals.received:
        with suppress(OSError):
            tell(fault)
    return BAD_INPUT

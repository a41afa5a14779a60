"""The signals that end a process, and keeping them from cutting short its last duties."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from types import FrameType

type Handler = Callable[[int, FrameType | None], object] | int

# Each platform has some of these. Faults such as SIGSEGV are left out: Python cannot run on after
# one. So is SIGIO, which ends a process only where it is also called SIGPOLL.
_ENDINGS = """SIGINT SIGTERM SIGHUP SIGQUIT SIGABRT SIGBREAK SIGPIPE SIGUSR1 SIGUSR2 SIGALRM
    SIGVTALRM SIGPROF SIGXCPU SIGXFSZ SIGPOLL SIGPWR SIGSTKFLT"""


def ending_signals() -> dict[int, Handler]:
    """Those that may be taken over, each with its present handler."""
    if threading.current_thread() is not threading.main_thread():
        return {}
    numbers = [getattr(signal, name) for name in _ENDINGS.split() if hasattr(signal, name)]
    if hasattr(signal, "SIGRTMIN") and hasattr(signal, "SIGRTMAX"):
        numbers += range(signal.SIGRTMIN, signal.SIGRTMAX + 1)
    handlers = {number: signal.getsignal(number) for number in numbers}
    return {
        number: handler
        for number, handler in handlers.items()
        # None stands for a handler from outside Python, which could not be put back.
        if handler is not None and handler != signal.SIG_IGN
    }


class SignalGate:
    """Shut, it makes signals wait. The first that ends the work shuts it behind itself."""

    def __init__(self, handlers: dict[int, Handler]) -> None:
        self._handlers = handlers
        self._is_open = False
        self._waiting: list[int] = []

    @contextmanager
    def opened(self) -> Iterator[None]:
        try:
            self._is_open = True
            self.release()
            yield
        finally:
            self._is_open = False

    def arrive(self, number: int, frame: FrameType | None) -> None:
        handler = self._handlers[number]
        was_open, self._is_open = self._is_open, False
        if was_open and callable(handler):
            handler(number, frame)
            self._is_open = True  # it has not raised, so the work goes on
            self.release()
            return
        if number not in self._waiting:
            self._waiting.append(number)
        if was_open:  # the default action would not unwind, so it waits until this has
            sys.exit(128 + number)

    def release(self) -> None:
        """Send again the signals that have waited."""
        for number in self._waiting.copy():
            if number in self._waiting:  # sending one may have released the others
                self._waiting.remove(number)
                signal.raise_signal(number)


@contextmanager
def holding_signals() -> Iterator[SignalGate]:
    """Ending signals wait until this is left, except while its gate is opened."""
    handlers = ending_signals()
    gate = SignalGate(handlers)

    def put_back(number: int) -> None:
        if signal.getsignal(number) == gate.arrive:  # or a handler has since chosen another
            signal.signal(number, handlers[number])

    with ExitStack() as afterwards:
        afterwards.callback(gate.release)
        for number in handlers:
            afterwards.callback(put_back, number)
            signal.signal(number, gate.arrive)
        yield gate


@contextmanager
def exiting_on_signals() -> Iterator[None]:
    """For a whole command: the first ending signal is an ordinary exit, which tidies up."""
    is_leaving = False

    def leave(number: int, _: FrameType | None) -> None:
        nonlocal is_leaving
        if not is_leaving:
            is_leaving = True
            sys.exit(128 + number)

    numbers = ending_signals()
    for number in numbers:
        signal.signal(number, leave)
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # end quietly when `head` has had enough
    try:
        yield
    finally:
        is_leaving = True  # an exception while Python shuts down would print a traceback

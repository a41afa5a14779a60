"""Work spread over the processor's cores."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, islice

MOST_CORES = 8
KILLED = "a worker process was killed, perhaps for lack of memory"


def usable_cores() -> int:
    """Workers are forked, so that they share a maze and its landmarks without copying them.

    That is safe only in a process with one thread, since another may hold a lock that nobody in
    the copy would ever release. Any other process does the work by itself.
    """
    if sys.platform != "linux":
        return 1
    try:
        threads = len(os.listdir("/proc/self/task"))  # those of C libraries too
    except OSError:
        return 1
    return min(os.process_cpu_count() or 1, MOST_CORES) if threads == 1 else 1


def on_cores[Task, Answer](
    cores: int, work: Callable[[Task], Answer], tasks: Sequence[Task]
) -> Iterator[Answer]:
    """The answers in order.

    Each worker has its own pipe, and takes its turn of the tasks. A process pool would not do: its
    threads can hang, or raise SIGPIPE, when busy workers are ended.
    """
    import multiprocessing  # these two are slow to import
    from multiprocessing.connection import Connection

    def serve(share: Sequence[Task], sender: Connection) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent takes Ctrl-C
        for pipe in receivers:
            pipe.close()  # so that sending fails once the parent is gone
        for task in share:
            try:
                sender.send(work(task))
            except Exception as error:  # raised again in the parent
                sender.send(error)

    forking = multiprocessing.get_context("fork")
    workers, receivers = [], []
    try:
        for core in range(cores):
            receiver, sender = forking.Pipe()
            receivers.append(receiver)
            worker = forking.Process(target=serve, args=(tasks[core::cores], sender), daemon=True)
            worker.start()
            workers.append(worker)
            sender.close()
        for receiver in islice(cycle(receivers), len(tasks)):
            try:
                answer = receiver.recv()
            except EOFError, OSError:
                raise ChildProcessError(KILLED) from None
            if isinstance(answer, Exception):
                raise answer
            yield answer
    finally:
        for worker in workers:
            worker.kill()
            worker.join()

"""The adapter for kitty, run as `kitty +launch main.py`."""
import os
import signal
import sys

HERE = os.path.dirname(os.path.abspath(sys.argv[0]))
sys.path += [HERE, os.path.dirname(HERE)]
sys.dont_write_bytecode = True

from kitty.constants import str_version
from kitty_dump import dump
from kitty_window import Window, check_guard
from python_adapter import CannotShow, scripts, send


def answer(fields):
    send({'version': str_version, **fields})
    os._exit(0)


def refuse(why):
    answer({'cannotShow': why})


def show(size, steps):
    def play(**options):
        window = Window(size, refuse, **options)
        for step in steps:
            window.feed(step) if isinstance(step, bytes) else window.resize(*step)
        window.end_update()
        return window

    try:
        answer(dump(play))
    except CannotShow as why:
        refuse(str(why))


def apart(work, *args):
    """In a process of its own, it leaves nothing for the next script: no thread, no damaged memory."""
    if os.fork() == 0:
        work(*args)
        os._exit(0)
    status = os.wait()[1]
    if os.WIFSIGNALED(status):
        sys.exit(f'kitty crashed with {signal.Signals(os.WTERMSIG(status)).name}')
    if status:
        sys.exit(1)


apart(check_guard)
for script in scripts():
    apart(show, *script)

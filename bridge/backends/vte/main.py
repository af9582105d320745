"""The adapter for VTE. It needs a display."""
import os
import sys

HERE = os.path.dirname(os.path.abspath(__file__))
sys.path += [HERE, os.path.dirname(HERE)]
sys.dont_write_bytecode = True

from python_adapter import CannotShow, scripts, send
from vte_dump import dump
from vte_widget import VERSION, Widget

for size, steps in scripts():
    widget = Widget()
    try:
        widget.play([size, *steps])
        answer = dump(widget, b''.join(step for step in steps if isinstance(step, bytes)))
    except CannotShow as why:
        answer = {'cannotShow': str(why)}
    send({'version': VERSION, **answer})
    widget.close()

"""What the adapters in Python share: they read a script, and pack cells into an answer."""
import base64
import itertools
import json
import os
import sys
import unicodedata

SCROLLBACK_ROWS = 1000

# Whatever else is printed, such as a failed assertion in GLib, goes to standard error.
ANSWERS = os.fdopen(os.dup(1), 'w')
os.dup2(2, 1)


class CannotShow(Exception):
    """The terminal works, but a dump of this script would mislead."""


def scripts():
    """Each script as its first size and its steps. A step is bytes, or a size as (cols, rows)."""
    for line in sys.stdin.buffer:
        request = json.loads(line)
        steps = [
            base64.b64decode(step['write']) if 'write' in step else tuple(step['resize'])
            for step in request['steps']
        ]
        yield (request['cols'], request['rows']), steps


def send(answer):
    print(json.dumps(answer), file=ANSWERS, flush=True)


def pack(scrollback, screen, fields):
    """A row is its texts and its styles, by column. Either list may end before the row does."""
    lines, cells, runs = [], {}, []
    for y, (texts, styles) in enumerate(scrollback + screen, -len(scrollback)):
        row = y if y < 0 else y + 1
        lines.append(''.join(texts))
        if not lines[-1].isascii() or any(len(text) != 1 for text in texts):
            cells[row] = texts
        col = 1
        for style, same in itertools.groupby(styles):
            length = len(list(same))
            if style:
                runs.append({'row': row, 'col': col, 'length': length, 'style': style})
            col += length
    if any(unicodedata.bidirectional(char) in ('R', 'AL') for char in set(''.join(lines))):
        raise CannotShow('it draws right-to-left text in other columns than it keeps it in')
    return {
        'lines': lines[len(scrollback):],
        'scrollback': lines[:len(scrollback)],
        'cells': cells,
        'styles': {'fields': fields, 'runs': runs},
    }

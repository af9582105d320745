"""Plays each case of a JSON list on a kitty Screen, and prints what its images and sized text became."""
import json
import os
import sys

HERE = os.path.dirname(os.path.abspath(sys.argv[0]))
sys.path.append(os.path.join(HERE, '../../../bridge/backends/kitty'))
sys.dont_write_bytecode = True

from kitty_window import CELL_HEIGHT, CELL_WIDTH, Window


def refuse(why):
    print(why, file=sys.stderr)
    os._exit(1)


def boxes(screen):
    """Left, top, right and bottom in cells, cut to the screen. kitty's y axis points up."""
    cols, rows = screen.columns, screen.lines
    found = []
    for layer in screen.grman.update_layers(0, -1, 1, 2 / cols, 2 / rows, cols, rows, CELL_WIDTH, CELL_HEIGHT):
        rect = layer['dest_rect']
        left, right = (min((rect[side] + 1) * cols / 2, cols) for side in ('left', 'right'))
        top, bottom = (min(max((1 - rect[side]) * rows / 2, 0), rows) for side in ('top', 'bottom'))
        if right - left > 1e-3 and bottom - top > 1e-3:
            found.append([round(edge, 5) for edge in (left, top, right, bottom)] + [layer['z_index']])
    return found


def cell_of(cell):
    size = cell['mcd']
    if size and (size['scale'] > 1 or size['width'] > 2 or 0 < size['subscale_n'] < size['subscale_d']):
        return f"[{cell['text']} {size['scale'] * size['width']}x{size['scale']}]"
    return '' if size and cell['x'] else cell['text'].replace('\0', '') or ' '


def show(case):
    window = Window((case['cols'], case['rows']), refuse)
    window.feed(case['bytes'].encode())
    screen = window.screen
    return {
        'cursor': [screen.cursor.y + 1, min(screen.cursor.x + 1, screen.columns)],
        'replies': window.replies.decode(),
        'boxes': boxes(screen),
        'lines': [''.join(map(cell_of, screen.cpu_cells(y))).rstrip() for y in range(screen.lines)],
    }


json.dump([show(case) for case in json.load(sys.stdin)], sys.stdout)

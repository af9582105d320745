"""Reads a VTE widget. It cannot be used afterwards."""
import re

from python_adapter import SCROLLBACK_ROWS, CannotShow, pack
from vte_styles import COLORS, attributes_in, fields_for, read_styles

SHAPES = {'3': 'underline', '4': 'underline', '5': 'bar', '6': 'bar'}
COLOR_CODES = {
    **{index: f'4;{index}' for index in range(256)},
    **{'foreground': '10', 'background': '11', 'cursor': '12'},
}

# The script's colours, and the modes that would disturb our reading.
RESET = '\x1b]104\x07\x1b]105\x07\x1b]110\x07\x1b]111\x07\x1b[?5;6;69l\x1b[4l\x1b[m'

# SCP and SPD, which turn whole rows around.
RIGHT_TO_LEFT = re.compile(rb'(\x1b\[|\xc2\x9b)0*(2(;\d*)? k|3(;\d*)? S)')


def dump(widget, script):
    attributes = attributes_in(script)
    if 8 in attributes:
        raise CannotShow('VTE does not tell which text is invisible')
    if RIGHT_TO_LEFT.search(script):
        raise CannotShow('VTE does not tell which rows it draws right-to-left')
    cols, rows = widget.size
    y = widget.vte.get_cursor_position()[1]
    replies = ''.join(widget.replies).encode().decode('latin-1')
    widget.set_colors(COLORS)
    # CAN drops whatever is unfinished. Only a string can set a colour.
    asked = COLOR_CODES if re.search(rb'\]|\x9d', script) else {}
    report = widget.ask(
        '\x18\x1b[?25$p\x1b[?5$p\x1bP$q q\x1b\\'
        + ''.join(f'\x1b]{code};?\x07' for code in asked.values())
        + '\x1b[A')
    # That move has ended a pending wrap, in which the cursor stands past the margin.
    x = widget.vte.get_cursor_position()[0]
    top = home(widget, RESET)
    visible, reverse, shape = re.search(r'25;(\d).*?5;(\d).*?\$r(\d) q', report).groups()

    widget.vte.set_rewrap_on_resize(False)
    if resize(widget, cols, rows) != top:
        raise CannotShow('VTE moved its rows while they were read')
    screen = read_rows(widget, top, rows)
    # A taller primary screen takes its rows from the scrollback.
    end = home(widget, '\x1b[?47l')
    start = resize(widget, cols, rows + SCROLLBACK_ROWS)
    above = read_rows(widget, start, end - start)[-SCROLLBACK_ROWS:]

    return {
        **pack(above, screen, fields_for(above + screen, uses_inverse=7 in attributes)),
        'cursor': {'row': y - top + 1, 'col': min(x + 1, cols)},
        'cursorVisible': visible == '1',
        'cursorShape': SHAPES.get(shape, 'block'),
        'reverseVideo': reverse == '1',
        'lineSizes': {},
        'colors': changed_colors(asked, report),
        'replies': replies,
    }


def home(widget, before=''):
    """The number of the screen's first row."""
    widget.ask(f'{before}\x1b[H')
    return widget.vte.get_cursor_position()[1]


def resize(widget, cols, rows):
    """With two more columns: one for a wide character that the edge has cut, and one for our mark."""
    widget.vte.set_size(cols + 2, rows)
    return home(widget)


def read_rows(widget, top, count):
    """The first rows of the screen. VTE tells of erased cells only if some text follows them."""
    if count == 0:
        return []
    width = widget.size[0]
    widget.ask(''.join(f'\x1b[{y + 1};{width}H.' for y in range(count)))
    all_texts = [texts_of(widget, row, width) for row in range(top, top + count)]
    styles = read_styles(widget, top)
    rows = []
    for texts in all_texts:
        cells = []
        for text in texts:
            if text:
                # A tab is one wide cell.
                is_tab = text[0] == '\t'
                style = [next(styles) for _ in text][0]
            cells.append((' ' if is_tab else text, style))
        rows.append(tuple(zip(*cells[:-2])))
    return rows


def texts_of(widget, row, width):
    """By column. A wide cell is all in its first."""
    line = widget.text(row, 0, width)
    if line.isascii() and line.isprintable() and len(line) == width:
        return list(line)
    texts = [widget.text(row, x, x + 1) for x in range(width)]
    if ''.join(texts) != line:
        # Such a cell starts with NUL, at which all text that VTE gives ends.
        raise CannotShow('VTE does not tell of a combining mark on an erased cell')
    return texts


def changed_colors(asked, report):
    answers = re.findall(r'rgb:(..)../(..)../(..)', report)
    colors = {key: '#' + ''.join(channels) for key, channels in zip(asked, answers)}
    return {key: color for key, color in colors.items() if color != COLORS[key]}

"""Reads a kitty Screen."""
import functools
import re

import kitty.fast_data_types as native
from kitty_window import UNSET
from python_adapter import SCROLLBACK_ROWS, CannotShow, pack

# kitty has no invisible text and no overline, which is a difference and not a gap.
FIELDS = (
    'fg bg bold faint italic underline blink inverse invisible strike overline '
    'underlineStyle underlineColor link'
).split()
UNDERLINES = {2: 'double', 3: 'curly', 4: 'dotted', 5: 'dashed'}
SHAPES = {native.CURSOR_BEAM: 'bar', native.CURSOR_UNDERLINE: 'underline'}
COLORS = {'foreground': 'default_fg', 'background': 'default_bg', 'cursor': 'cursor_color'}
HAS_BLINK = hasattr(native.Cursor, 'text_blink')


def dump(play):
    """`play` gives a new window that has been through the script."""
    window = play()
    screen = window.screen
    answer = {
        'cursor': {'row': screen.cursor.y + 1, 'col': min(screen.cursor.x + 1, screen.columns)},
        'cursorVisible': screen.cursor_visible,
        'cursorShape': SHAPES.get(screen.cursor.shape, 'block'),
        'lineSizes': {},
        'replies': window.true_replies(),
        **read_rows(screen, has_sized_text='multicell_command' in window.commands),
        # A colour that was set to the value that it had shows only in a kitty that began with another.
        'colors': read_colors(play(unset_colors=True).screen) if window.may_set_colors else {},
    }
    answer['reverseVideo'] = window.may_reverse and is_reversed(window)
    if 'screen_multi_cursor' in window.commands and b';' in window.ask(b'\x1b[>100 q'):
        raise CannotShow('kitty shows more than one cursor')
    return answer


def is_reversed(window):
    return re.search(rb'\?5;([12])\$y', window.ask(b'\x1b[?5$p'))[1] == b'1'


def read_rows(screen, has_sized_text):
    blank = native.LineBuf(1, screen.columns).line(0)

    def read(line, y=None):
        if line == blank:
            return [], []
        text = str(line)
        # The text skips the right half of a wide character that has lost its left half.
        is_whole = len(text) >= len(line) or line[len(text)] in ('', '\0')
        if is_whole and text.isascii() and text.isprintable() and not has_sized_text:
            return list(text), styles_of(line)
        return texts_of(screen, line, y), styles_of(line)

    # The screen comes first, since reading the history may overwrite it.
    rows = [read(screen.line(y), y) for y in range(screen.lines)]
    history = screen.historybuf
    above = [read(history.line(n)) for n in reversed(range(min(history.count, SCROLLBACK_ROWS)))]
    return pack(above, rows, FIELDS)


def texts_of(screen, line, y):
    if not hasattr(screen, 'cpu_cells'):
        return old_texts_of(line)
    if y is None:
        # Only the screen's cells can be read whole: `line[x]` loses the start of a cluster.
        y, first = 0, screen.line(0)
        for x in range(len(line)):
            line.copy_char(x, first, x)
    texts = []
    for cell in screen.cpu_cells(y):
        size = cell['mcd']
        if size and (size['scale'] > 1 or size['width'] > 2 or size['subscale_n']):
            raise CannotShow('kitty shows text in another size (OSC 66)')
        texts.append('' if size and cell['x'] else as_drawn(cell['text']))
    return texts


def old_texts_of(line):
    texts, is_covered = [], False
    for x in range(len(line)):
        # What is written over the right half of a wide character is kept, and not drawn.
        texts.append('' if is_covered else as_drawn(line[x]))
        is_covered = not is_covered and line.width(x) == 2
    return texts


def as_drawn(text):
    """A tab is kept in its first cell, with its length."""
    return ' ' if text[:1] in '\0\t' else text


def styles_of(line):
    pens = map(line.cursor_from, range(len(line)))
    return [
        style_of(
            pen.fg, pen.bg, pen.decoration_fg, pen.decoration, pen.bold, pen.dim, pen.italic,
            HAS_BLINK and pen.text_blink, pen.reverse, pen.strikethrough, link)
        for pen, link in zip(pens, line.hyperlink_ids())
    ]


@functools.lru_cache(maxsize=None)
def style_of(fg, bg, underline_color, underline, *flags):
    names = 'underline bold faint italic blink inverse strike link'.split()
    style = {name: True for name, is_on in zip(names, (underline, *flags)) if is_on}
    if underline in UNDERLINES:
        style['underlineStyle'] = UNDERLINES[underline]
    # The low byte tells the default, an index and RGB apart.
    for name, color in ('fg', fg), ('bg', bg), ('underlineColor', underline_color):
        if color & 0xFF:
            style[name] = color >> 8 if color & 0xFF == 1 else f'#{color >> 8:06x}'
    return style


def read_colors(screen):
    profile = screen.color_profile
    colors = {index: profile.as_color(index << 8 | 1) for index in range(256)}
    colors.update({key: getattr(profile, name) for key, name in COLORS.items()})
    values = {key: int(color) & 0xFFFFFF for key, color in colors.items() if color is not None}
    return {key: f'#{value:06x}' for key, value in values.items() if value != UNSET}

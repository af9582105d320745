"""VTE tells the styles of its cells only as HTML, with each colour as it would be drawn."""
import functools
import html
import re

KEYS = [*range(256), 'foreground', 'background', 'cursor']


def marked_colors(thirds):
    """Each colour tells its key, and still does when it is faint, at two thirds."""
    return {
        key: '#%02x%02x%02x' % ((n % 64 + 1) * thirds, 81 * thirds, (n // 64 + 1) * thirds)
        for n, key in enumerate(KEYS)
    }


COLORS = marked_colors(3)
KEY_OF = {color: key for thirds in (2, 3) for key, color in marked_colors(thirds).items()}
OTHER_COLORS = dict.fromkeys(KEYS, '#ffffff')

FLAGS = {
    '<b>': 'bold', '<i>': 'italic', '<u': 'underline', '<blink>': 'blink', '<strike>': 'strike',
    'overline': 'overline',
}
UNDERLINES = {'double': 'double', 'wavy': 'curly', 'dotted': 'dotted', 'dashed': 'dashed'}

# The tags that open before a stretch of text are all of its style, and they close after it.
STRETCH = re.compile(r'((?:<[^/][^>]*>)*)([^<]+)(?:</[^>]*>)*')
FOREGROUND = re.compile(r'"color:(#\w+)|color="(#\w+)')
BACKGROUND = re.compile(r'background-color:(#\w+)')

# SGR, DECCARA and DECRARA. VTE runs or skips a control within a sequence, and goes on.
WITHIN = rb'\0-\x17\x19\x1c-\x1f\x7f'
SETS_ATTRIBUTES = re.compile(
    rb'(?:\x1b[%s]*\[|\xc2\x9b)([\d;:%s]*)(?:m|\$[%s]*[rt])' % (WITHIN, WITHIN, WITHIN))
COLOR = re.compile(rb'(?<![^;])[345]8;(5;\d*|2;\d*;\d*;\d*)(?![^;])')


def attributes_in(script):
    """The numbers of all the attributes that a script may set."""
    lists = (re.sub(rb'[^\d;:]', b'', found) for found in set(SETS_ATTRIBUTES.findall(script)))
    return {
        int(parameter.split(b':')[0].lstrip(b'0')[:5] or 0)
        for parameters in lists for parameter in COLOR.sub(b'', parameters).split(b';')
    }


def fields_for(rows, uses_inverse):
    """An inverse cell comes with its colours swapped, which shows only if one is the default."""
    is_unclear = uses_inverse and any(
        'fg' in style and 'bg' in style for _, styles in rows for style in styles)
    return [*FLAGS.values(), 'underlineStyle', *([] if is_unclear else ['fg', 'bg', 'inverse'])]


def read_styles(widget, top):
    """The style of each code point on the screen."""
    # A colour that stays the same under another palette was given as RGB.
    marked = stretches(widget, top, COLORS)
    for (tags, text), (other_tags, _) in zip(marked, stretches(widget, top, OTHER_COLORS)):
        yield from [style_of(tags, other_tags)] * len(html.unescape(text))


def stretches(widget, top, colors):
    widget.set_colors(colors)
    return STRETCH.findall(re.sub(r'</?pre>|<br>|\n', '', widget.html(top)))


@functools.lru_cache(maxsize=4096)
def style_of(tags, other_tags):
    def color(pattern, default):
        found, other = (pattern.search(each.lower()) for each in (tags, other_tags))
        if not found:
            return default
        rgb = found[found.lastindex]
        return rgb if rgb == other[other.lastindex] else KEY_OF[rgb]

    style = {name: True for tag, name in FLAGS.items() if tag in tags}
    style.update({'underlineStyle': kind for word, kind in UNDERLINES.items() if word in tags})
    fg, bg = color(FOREGROUND, 'foreground'), color(BACKGROUND, 'background')
    if fg == 'background' or bg == 'foreground':
        fg, bg, style['inverse'] = bg, fg, True
    if fg != 'foreground':
        style['fg'] = fg
    if bg != 'background':
        style['bg'] = bg
    return style

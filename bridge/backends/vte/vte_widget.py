"""A VTE widget in a window that is never shown."""
import functools
import warnings

import gi

gi.require_version('Gdk', '3.0')
gi.require_version('Gtk', '3.0')
gi.require_version('Vte', '2.91')
from gi.repository import Gdk, GLib, Gtk, Vte
from python_adapter import CannotShow

# Standard error is for the reason of a crash.
warnings.simplefilter('ignore')

VERSION = f'{Vte.get_major_version()}.{Vte.get_minor_version()}.{Vte.get_micro_version()}'

LOOP = GLib.MainContext.default()
WINDOW = Gtk.Window()
BOX = Gtk.Box()
WINDOW.add(BOX)


class Timers:
    """An old VTE waits up to 30 ms before it parses. GLib numbers its timers, so they can be found."""

    def __init__(self):
        self.ids, self.newest = [], 0

    def hurry(self):
        newest = GLib.idle_add(print)
        GLib.source_remove(newest)
        ids = [*self.ids, *range(self.newest + 1, newest)]
        self.ids, self.newest = list(filter(LOOP.find_source_by_id, ids)), newest
        for source in map(LOOP.find_source_by_id, self.ids):
            if source.get_ready_time() > 0:
                source.set_ready_time(0)


class Widget:
    def __init__(self):
        # As many rows as GNOME Terminal keeps.
        self.vte = Vte.Terminal(scrollback_lines=10_000, audible_bell=False)
        self.replies = []
        self.wanted_size = None
        self.vte.connect('commit', self.on_reply)
        self.vte.connect('resize-window', self.on_resize_request)
        BOX.add(self.vte)
        self.vte.realize()

    def close(self):
        self.vte.destroy()

    @property
    def size(self):
        return self.vte.get_column_count(), self.vte.get_row_count()

    def on_reply(self, _, text, __):
        self.replies.append(text)

    def on_resize_request(self, _, cols, rows):
        if (cols, rows) != self.size:
            self.wanted_size = cols, rows

    def play(self, steps):
        for step in steps:
            if isinstance(step, bytes):
                self.feed(step)
            elif step[0] < 2:
                raise CannotShow("VTE's window has at least two columns")
            else:
                self.vte.set_size(*step)
        if self.wanted_size:
            raise CannotShow('the script asks for another size, which VTE leaves to its application')

    def feed(self, data):
        """
        VTE parses later, on a timer that all its widgets share. So a second widget is asked a
        question after this one is fed, and nothing need be sent between a script's bytes.
        """
        self.vte.feed(data)
        CLOCK.replies.clear()
        CLOCK.vte.feed(b'\x1b[5n')
        # A new VTE parses at each frame, and ten times a second without frames.
        WINDOW.get_frame_clock().emit('update')
        while not CLOCK.replies:
            TIMERS.hurry()
            LOOP.iteration(True)

    def ask(self, text):
        self.replies.clear()
        self.feed(text.encode())
        return ''.join(self.replies)

    def text(self, row, start, end):
        """Rows count from the first that the widget ever had, and `end` is not included."""
        if hasattr(self.vte, 'get_text_range_format'):
            return self.vte.get_text_range_format(Vte.Format.TEXT, row, start, row, end)[0] or ''
        return self.vte.get_text_range(row, start, row, end)[0]

    def html(self, top):
        """The screen, whose first row is `top`. An old VTE gives it only to our display's clipboard."""
        cols, rows = self.size
        if hasattr(self.vte, 'get_text_range_format'):
            return self.vte.get_text_range_format(Vte.Format.HTML, top, 0, top + rows - 1, cols)[0]
        self.vte.select_all()
        self.vte.copy_clipboard_format(Vte.Format.HTML)
        clipboard = Gtk.Clipboard.get(Gdk.SELECTION_CLIPBOARD)
        data = clipboard.wait_for_contents(Gdk.Atom.intern('text/html', False)).get_data()
        self.vte.unselect_all()
        return data.decode('utf-16' if data.startswith((b'\xff\xfe', b'\xfe\xff')) else 'utf-8')

    def set_colors(self, colors):
        """By the keys of a dump's `colors`. They are the user's settings, which a script's override."""
        rgba = {key: rgba_of(color) for key, color in colors.items()}
        self.vte.set_colors(rgba['foreground'], rgba['background'], [rgba[n] for n in range(256)])
        self.vte.set_color_cursor(rgba['cursor'])


@functools.lru_cache(maxsize=None)
def rgba_of(color):
    rgba = Gdk.RGBA()
    rgba.parse(color)
    return rgba


TIMERS = Timers()
CLOCK = Widget()

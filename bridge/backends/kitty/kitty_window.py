"""kitty's own Screen, with as much of its Window around it as needs no display."""
import re
from array import array
from types import SimpleNamespace

import kitty.fast_data_types as native
import kitty.window
from kitty.config import load_config
from kitty.window import Window as RealWindow

# In pixels. A real window has it from its font: this is for DejaVu Sans Mono at the default size.
CELL_WIDTH, CELL_HEIGHT = 9, 18

# A colour that no script means.
UNSET = 0x01FE10

# With no file named, these are kitty's defaults.
OPTIONS = load_config()
OPTIONS.enable_audio_bell = False

# The callbacks that answer queries or change the screen. kitty's own code runs for them.
REAL = {
    'change_colors', 'color_control', 'handle_remote_echo', 'handle_restore_cursor_appearance',
    'on_da1', 'report_color', 'report_color_scheme_preference', 'request_capabilities',
    'set_color_table_color', 'set_dynamic_color',
}

# Those that change only what lies around the screen.
IGNORED = {
    'cmd_output_marking', 'color_profile_popped', 'icon_changed', 'manipulate_title_stack',
    'on_activity_since_last_focus', 'on_bell', 'on_reset', 'osc_context', 'refresh',
    'title_changed', 'use_utf8',
}

# Any other is refused. These are the words for the usual ones.
REACHES = {
    'clipboard_control': 'the clipboard',
    'file_transmission': 'file transfer',
    'handle_remote_cmd': 'remote control',
}

kitty.window.get_boss = lambda: SimpleNamespace(default_bg_changed_for=lambda *_, **__: None)


class Window:
    """`refuse` must end the process: kitty goes on with a command whatever a callback raises."""

    id = os_window_id = 0
    is_dark = getattr(RealWindow, 'is_dark', None)

    def __init__(self, size, refuse, unset_colors=False):
        options = with_unset_colors() if unset_colors else OPTIONS
        native.set_options(options)
        self.refuse = refuse
        self.replies = bytearray()
        self.has_all_replies = True
        self.commands = set()
        self.may_set_colors = self.may_reverse = False
        cols, rows = size
        self.screen = native.Screen(
            self, rows, cols, options.scrollback_lines, CELL_WIDTH, CELL_HEIGHT, 0, self)
        if hasattr(kitty.window, 'setup_colors'):
            kitty.window.setup_colors(self.screen, options)
        self.set_update_timeout(1e6)

    def feed(self, data):
        if hasattr(native, 'parse_bytes_dump'):
            native.parse_bytes_dump(self.before_command, self.screen, data)
            return
        rest = memoryview(data)
        while rest:
            # In pieces, as from a PTY: the time that it takes grows with the square of a piece.
            buffer = self.screen.test_create_write_buffer()
            rest = rest[self.screen.test_commit_write_buffer(rest[:4096], buffer):]
            self.screen.test_parse_written_data(lambda _, *command: self.before_command(*command))

    def resize(self, cols, rows):
        """As Window.set_geometry does."""
        if (cols, rows) != (self.screen.columns, self.screen.lines):
            self.screen.resize(rows, cols)

    def set_update_timeout(self, seconds):
        """An old kitty holds back the bytes of a synchronized update, and a new one only its picture."""
        if hasattr(self.screen, 'set_pending_timeout'):
            self.screen.set_pending_timeout(seconds)

    def end_update(self):
        """Lets a synchronized update run out of time, as it does after two seconds in a window."""
        self.set_update_timeout(0.0)
        self.feed(b'')

    def ask(self, query):
        """This ends an unfinished string, which kitty then obeys. So read all else first."""
        self.feed(b'\x18\x1b\\')
        self.replies.clear()
        self.feed(query)
        return bytes(self.replies)

    def before_command(self, name, *details):
        """kitty's parser tells of each command before it runs it, however the script spelled it."""
        self.commands.add(name)
        if name == 'graphics_command' and details[0]['transmission_type'] not in b'\0d':
            self.reach('a file or shared memory for an image')
        elif name == 'dnd_command':
            self.reach('drag and drop')
        elif name in ('set_color_table_color', 'set_dynamic_color', 'color_control'):
            self.may_set_colors = True
        elif name == 'screen_set_mode' and details[0] == 5:
            self.may_reverse = True

    def reach(self, what):
        self.refuse(f'the script would make kitty reach outside, through {what}')

    def write(self, data):
        self.replies += data

    write_to_child = write

    def true_replies(self):
        """None if a real window might have given others. Sizes in pixels would be of our making."""
        if self.has_all_replies and not re.search(rb'(\x1b\[|\x9b)[46];\d+;\d+t', self.replies):
            return self.replies.decode('latin-1')

    def notify_child_of_resize(self):
        """Mode 2048 is now on, and its reports have the size in pixels."""
        self.has_all_replies = False

    def desktop_notify(self, code, data):
        text = data if isinstance(data, str) else str(data, 'utf-8', 'replace')
        is_progress = text.startswith('4;') and hasattr(RealWindow, 'clear_progress_if_needed')
        if code == 99 or code == 9 and not is_progress or code == 777 and text.startswith('notify;'):
            self.reach('a notification')

    def __getattr__(self, name):
        if name in IGNORED:
            return lambda *_: None
        if name in REAL:
            return lambda *args: self.run_real(name, args)
        return lambda *_: self.reach(REACHES.get(name, f"its window's {name}"))

    def run_real(self, name, args):
        # These ask about the window's font and settings.
        if name == 'request_capabilities' and b'kitty-query-'.hex() in args[0].lower():
            self.has_all_replies = False
            return
        try:
            getattr(RealWindow, name)(self, *args)
        except Exception:
            # A real window might have answered.
            self.has_all_replies = False


def with_unset_colors():
    color = native.Color(*UNSET.to_bytes(3, 'big'))
    options = OPTIONS._replace(foreground=color, background=color, cursor=color)
    options.color_table = array(OPTIONS.color_table.typecode, [UNSET] * 256)
    return options


def check_guard():
    """A kitty whose parser tells of commands in another way must get no script at all."""
    refusals = []
    # The image has no name, so nothing can be opened.
    Window((2, 1), refusals.append).feed(b'\x1b_Ga=q,i=1,s=1,v=1,t=f;\x1b\\')
    if not refusals:
        raise SystemExit('this version of kitty cannot be kept from the files that a script names')

"""Reads key events, and prints for each key a digest of all that kitty's encoder gives for them."""
import hashlib
import json
import re
import sys

import kitty.fast_data_types as native
from kitty.constants import str_version

MODIFIERS = 'SHIFT ALT CONTROL SUPER HYPER META CAPS_LOCK NUM_LOCK'.split()
ACTIONS = {'press': native.GLFW_PRESS, 'repeat': native.GLFW_REPEAT, 'release': native.GLFW_RELEASE}


def code_of(key):
    if len(key) <= 1:
        return ord(key or '\0')
    name = re.sub(r'(?<=[a-z\d])(?=[A-Z])|(?<=^KP)', '_', key).upper()
    return getattr(native, f'GLFW_FKEY_{name}')


def encodings(event):
    mods = sum(getattr(native, f'GLFW_MOD_{name}') for bit, name in enumerate(MODIFIERS) if event['modifiers'] >> bit & 1)
    for flags in range(32):
        for cursor_keys in False, True:
            yield native.encode_key_for_tty(
                key=code_of(event['key']), shifted_key=code_of(event.get('shifted', '')),
                alternate_key=code_of(event.get('base', '')), mods=mods, action=ACTIONS[event['type']],
                text=event.get('text'), key_encoding_flags=flags, cursor_key_mode=cursor_keys)


def digest(events):
    text = '\n'.join(each for event in events for each in encodings(event))
    return hashlib.sha256(text.encode()).hexdigest()[:16]


if __name__ == '__main__':
    digests = {key: digest(events) for key, events in json.load(sys.stdin).items()}
    print(json.dumps({'version': str_version, 'digests': digests}, indent=1))

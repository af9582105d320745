"""pyte as a backend: vtlab fuzz --backend pyte="python3 pyte_adapter.py" """
import base64, json, sys
import pyte

for request in map(json.loads, sys.stdin):
    screen = pyte.Screen(request["cols"], request["rows"])
    stream = pyte.ByteStream(screen)
    for step in request["steps"]:
        if "write" in step:
            stream.feed(base64.b64decode(step["write"]))
        else:
            screen.resize(columns=step["resize"][0], lines=step["resize"][1])
    rows = [[screen.buffer[y][x].data for x in range(screen.columns)] for y in range(screen.lines)]
    print(json.dumps({
        "cols": screen.columns,
        "rows": screen.lines,
        "lines": ["".join(row) for row in rows],
        "cells": dict(enumerate(rows, 1)),
        "cursor": {"row": screen.cursor.y + 1, "col": screen.cursor.x + 1},
    }), flush=True)

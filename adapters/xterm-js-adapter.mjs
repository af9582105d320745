// A JavaScript emulator as a backend: vtlab fuzz --backend mine="node xterm-js-adapter.mjs"
import { createInterface } from 'node:readline';
import xterm from '@xterm/headless';

for await (const line of createInterface({ input: process.stdin })) {
  const { cols, rows, steps } = JSON.parse(line);
  const term = new xterm.Terminal({ cols, rows, allowProposedApi: true, logLevel: 'off' });
  for (const { write, resize } of steps) {
    if (resize) term.resize(...resize);
    else await new Promise((done) => term.write(Buffer.from(write, 'base64'), done));
  }
  const { active } = term.buffer;
  const text = (y) => active.getLine(active.baseY + y).translateToString(true, 0, term.cols);
  const lines = Array.from({ length: term.rows }, (_, y) => text(y));
  const cursor = { row: active.cursorY + 1, col: active.cursorX + 1 };
  console.log(JSON.stringify({ cols: term.cols, rows: term.rows, lines, cursor }));
  term.dispose();
}

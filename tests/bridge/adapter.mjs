// An emulator that knows only ASCII, CR and LF, and goes wrong on demand.
import { createInterface } from 'node:readline';

const FAULTS = {
  R: () => console.log('Loading…'),
  S: () => console.log('{"lines":[1],"cursor":{"row":1,"col":1}}'),
  Z: () => console.log('{"lines":[],"cursor":{"row":0,"col":0}}'),
  N: () => console.log('{"cannotShow":"no bells"}'),
  T: () => console.log('{"lines":[],"cursor":{"row":1,"col":1}}\n{"lines":[]}'),
  H: () => setInterval(() => {}, 1000),
  D: () => (console.error('index out of range'), process.exit(3)),
};

for await (const line of createInterface({ input: process.stdin })) {
  const { steps } = JSON.parse(line);
  const text = steps.map(({ write = '' }) => atob(write)).join('');
  const fault = FAULTS[/!([A-Z])/.exec(text)?.[1]];
  const lines = text.split('\r\n');
  const cursor = { row: lines.length, col: lines.at(-1).length + 1 };
  if (fault) fault();
  else console.log(JSON.stringify({ version: '0.1', lines, cursor }));
}

// The replies of the kitty and xterm.js profiles.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { scriptOfParts } from '../../engine/lab/script/feed.ts';
import { openXtermJs } from '../../engine/peers/xterm-js.ts';
import { modeDocs } from '../../engine/terminal/modes/table.ts';
import { after } from '../unit/terminal/support.ts';

const SIZE = { cols: 80, rows: 24 };
const bytes = (text) => text.replaceAll('␛', '\x1b').replaceAll('␇', '\x07');
const replyTo = (query, profile) => after(bytes(query), { ...SIZE, profile }).replies.join('');

/** What is done to a mode before it is asked for. */
const HISTORIES = ['', 'h', 'l', 'h␛[!p', 'l␛[!p', 'h␛c', 'l␛c'];
const askMode = (id) => HISTORIES.map((past) => `${past && `␛[${id}${past}`}␛[${id}$p`);

function stored(name) {
  const text = readFileSync(new URL(`./replies/${name}.txt`, import.meta.url), 'utf8');
  return text
    .split('\n')
    .filter((line) => line && !line.startsWith('#'))
    .map((line) => line.split(' →').map((part) => part.replace(/^ /, '')));
}

describe('the kitty profile answers as kitty 0.48 did', () => {
  it.each(stored('kitty'))('%s', (query, reply) => {
    expect(replyTo(query, 'kitty')).toBe(bytes(reply));
  });

  it('for every mode', () => {
    const known = new Map(stored('kitty-modes'));
    for (const { id } of modeDocs()) {
      const values = askMode(id).map((query) => /(\d)\$y$/.exec(replyTo(query, 'kitty'))?.[1]);
      expect(values.join(''), id).toBe(known.get(id) ?? '0000000');
    }
  });

  it('for every capability', () => {
    for (const [name, reply] of stored('kitty-termcap')) {
      const query = `␛P+q${Buffer.from(name).toString('hex')}␛\\`;
      expect(replyTo(query, 'kitty'), name).toBe(bytes(`␛P${reply}␛\\`));
    }
  });
});

describe('the xterm.js profile', () => {
  it.each(stored('xterm.js'))('answers %s as it did in a browser', (query, reply) => {
    expect(replyTo(query, 'xterm.js')).toBe(bytes(reply));
  });

  it('answers as headless xterm.js does', async () => {
    const xtermJs = await openXtermJs();
    const queries = [
      ...stored('kitty').map(([query]) => query),
      ...modeDocs().flatMap(({ id }) => askMode(id)),
    ];
    for (const query of queries) {
      const { replies } = await xtermJs.show(scriptOfParts(SIZE, [bytes(query)]));
      if (replies !== undefined) expect(replyTo(query, 'xterm.js'), query).toBe(replies);
    }
  });
});

it('reports each change of size under mode 2048, if the terminal has that mode', () => {
  const [kitty, xterm] = ['kitty', 'xterm'].map((profile) => {
    const term = after('\x1b[?2048h', { cols: 10, rows: 3, profile });
    term.resize(20, 5);
    term.resize(20, 5);
    term.write('\x1b[?2048l');
    term.resize(30, 5);
    return term.replies;
  });
  expect(kitty).toEqual(['\x1b[48;3;10;54;90t', '\x1b[48;5;20;90;180t']);
  expect(xterm).toEqual([]);
});

it('gives kitty its own dark colours unless a theme is named', () => {
  const background = (dark) => after('\x1b]11;?\x07', { profile: 'kitty', dark }).replies[0];
  expect(background(undefined)).toContain('0000/0000/0000');
  expect(background(false)).toContain('ffff/ffff/ffff');
});

import { describe, expect, it } from 'vitest';
import { UNTOLD } from '../../../engine/lab/probe/quirks.ts';
import { formatScript, parseScript, withSetting } from '../../../engine/lab/script/index.ts';
import { quirks as schema } from '../../../engine/protocol/index.ts';
import { quirkDocs, readQuirkSetting, Terminal } from '../../../engine/terminal/index.ts';

const NAME = 'deccolm-only-clears';

describe('a named value', () => {
  it('is read from a script, written back and replaced', () => {
    const text = `@profile xterm.js\n@quirk ${NAME} When-Set\nx`;
    const script = parseScript(text);
    expect(script).toMatchObject({ profile: 'xterm.js', quirks: { [NAME]: 'when-set' } });
    expect(formatScript(script)).toContain(`@profile xterm.js\n@quirk ${NAME} when-set\n`);
    expect(withSetting(text, `quirk ${NAME}`, 'on')).toContain(`@quirk ${NAME} on\nx`);
  });

  it('is in the docs', () => {
    const { values } = quirkDocs().find(({ name }) => name === NAME)!;
    expect(values['when-set']).toMatch(/resetting it does nothing/);
  });

  it('is not a word that a record or a probe uses for something else', () => {
    const taken = ['on', 'off', 'neither', ...Object.keys(UNTOLD)];
    const words = quirkDocs().flatMap(({ values }) => Object.keys(values));
    expect(words.filter((word) => taken.includes(word) || !/^[a-z\d-]+$/.test(word))).toEqual([]);
  });
});

describe('a wrong value', () => {
  it('is refused in a script, with a hint', () => {
    expect(() => parseScript(`@quirk ${NAME} when-sat`)).toThrow(/did you mean when-set/);
    expect(() => parseScript('@quirk mode-2027 when-set')).toThrow(/on or off/);
  });

  it('is refused in an option, with the right ones', () => {
    expect(readQuirkSetting(`${NAME}=when-set`)).toEqual({ [NAME]: 'when-set' });
    expect(() => readQuirkSetting(`${NAME}=`)).toThrow(/its values are off, on, when-set/);
    expect(() => readQuirkSetting(`${NAME}=constructor`)).toThrow(RangeError);
  });

  it.each(['on', 'sometimes', 1, {}])('%j is refused by the library and the protocol', (value) => {
    const quirks = { [NAME]: value as boolean };
    expect(() => new Terminal({ cols: 2, rows: 2, quirks })).toThrow(RangeError);
    expect(schema.safeParse(quirks).success).toBe(false);
    expect(schema.parse({ [NAME]: 'when-set' })).toEqual({ [NAME]: 'when-set' });
  });
});

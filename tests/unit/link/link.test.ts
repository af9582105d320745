import { deflateRawSync, inflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isLink, linkNotes, makeLink, readLink } from '../../../engine/lab/link/index.ts';

const v1 = (data, options) => `#v1=${deflateRawSync(data, options).toString('base64url')}`;
const text = '@size 10x4\n# é & 100%\nAAA\\r\\nBBB\\e[?1049h\n';

test('a link from the first release still opens', () => {
  expect(readLink('https://example.org/lab/#v1=S0xKBgA&at=2&resizes=1&pane=trace')).toEqual({
    text: 'abc',
    view: { at: { offset: 2, resizes: 1 }, keys: { pane: 'trace' } },
  });
});

test('#v1= is base64url of raw deflate, as zlib reads and writes it', () => {
  const payload = makeLink({ text }).split('#v1=')[1];
  expect(inflateRawSync(Buffer.from(payload, 'base64url')).toString()).toBe(text);
  expect(readLink(v1(text)).text).toBe(text);
  expect(readLink(v1('')).text).toBe('');
});

test('any text and view come back, in both forms', () => {
  const any = fc.string({ unit: 'grapheme' });
  fc.assert(
    fc.property(any, any, fc.boolean(), (text, value, readable) => {
      const view = { at: { offset: 0, resizes: 0 }, keys: { pane: value } };
      expect(readLink(makeLink({ text }, { view, readable }))).toEqual({ text, view });
    }),
    { seed: 1 },
  );
});

test.each([6, 0])('a link cut anywhere says so (level %i)', (level) => {
  const link = v1(text + Array.from({ length: 99 }, (_, i) => i * i).join(), { level });
  for (let length = 4; length < link.length; length++) {
    expect(() => readLink(link.slice(0, length)), `${length}`).toThrow(/cut short/);
  }
  expect(() => readLink(`${link.slice(0, 40)}…`)).toThrow(/cut short/);
  expect(() => readLink('#script=a%5')).toThrow(/cut short/);
  expect(() => readLink('#script=a%E6%BC')).toThrow(/cut short/);
});

test('links as they are pasted', () => {
  const link = `http://host/${v1(text)}`;
  for (const pasted of [` ${link}\n`, `<${link}>`, `${link}).`, link.replace(/.{30}/, '$&\n')]) {
    expect(readLink(pasted).text).toBe(text);
  }
  expect(readLink('#script=a+b&c 100%\\e%5B&at=1').text).toBe('a+b&c 100%\\e[');
  expect(readLink('#token=1&preset=screens/round-trip')).toEqual({
    preset: 'screens/round-trip',
    view: {},
  });
  expect(['# a comment', '#token=abc', 'see #v1=a'].some(isLink)).toBe(false);
});

test('what cannot be opened is named', () => {
  expect(() => readLink('#v2=abc')).toThrow(/newer vtlab/);
  expect(() => readLink('#v1=a*b*cd')).toThrow(/damaged/);
  expect(() => readLink('#preset=../../secret')).toThrow(/not the path of a preset/);
  expect(() => readLink(v1(Buffer.alloc(65 * 1024 * 1024, 'a')))).toThrow(/64 MiB/);
}, 60_000);

test('a link never holds the token', () => {
  const options = { base: 'http://127.0.0.1:1/?a#token=abc', view: { keys: { token: 'abc' } } };
  expect(makeLink({ preset: 'a/b' }, options)).toBe('http://127.0.0.1:1/#preset=a/b');
});

test('long and local links come with a note', () => {
  const kinds = (link) => linkNotes(link).map((note) => note.kind);
  expect(kinds('https://example.org/#v1='.padEnd(8000, 'a'))).toEqual([]);
  expect(kinds('http://localhost:1/#v1='.padEnd(8001, 'a'))).toEqual(['long', 'local']);
});

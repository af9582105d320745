import { describe, expect, it } from 'vitest';
import { lint } from '../../../engine/lab/lint/index.ts';
import { engineWidths, measuredWidths } from '../../../engine/lab/lint/widths.ts';
import { parseScript } from '../../../engine/lab/script/index.ts';
import { Timeline } from '../../../engine/lab/timeline/index.ts';
import { randomClusters } from '../../conformance/record/width-samples.ts';

const found = (text: string) =>
  lint(Timeline.of(parseScript(`@size 40x4\n${text}`)), { quirks: [] }).filter(
    ({ rule }) => rule === 'width',
  );

describe('the rule width', () => {
  // As xterm 379, tmux 3.6a, xterm.js 6 and ghostty-web 0.4 moved their cursors.
  it.each([
    ['🥲', 2, 2, 2, 1, 2],
    ['⚠️', 1, 1, 2, 1, 2],
    ['👨‍👩‍👧', 6, 6, 2, 6, 2],
    ['🧑🏽‍💻', 6, 6, 2, 6, 2],
    ['👍🏽', 4, 4, 2, 4, 2],
    ['☝🏽', 3, 3, 4, 3, 1],
    ['1️⃣', 1, 1, 2, 1, 2],
    ['🇩', 1, 1, 1, 1, 2],
    ['का', 2, 2, 2, 2, 1],
  ])('gives each terminal’s width of %s', (character, vtlab, xterm, tmux, js, ghostty) => {
    expect(found(`| ${character} |`)).toMatchObject([
      { character, widths: { vtlab, xterm, tmux, 'xterm.js': js, ghostty } },
    ]);
  });

  // As kitty 0.48, Alacritty 0.17, VTE 0.84, zellij 0.43 and screen 4.9 moved theirs.
  it.each([
    ['⌚\ufe0e', 1, 2, 2, 2, 2],
    ['#️⃣', 2, 1, 1, 1, 1],
    ['👩🏾‍🚀', 2, 6, 6, 6, 6],
    ['स्त्री', 1, 4, 4, 4, 4],
    ['क्ष', 1, 2, 2, 2, 2],
  ])(
    'gives the other terminals’ widths of %s',
    (character, kitty, alacritty, vte, zellij, screen) => {
      expect(found(`| ${character}`)).toMatchObject([
        { widths: { kitty, alacritty, vte, zellij, screen } },
      ]);
    },
  );

  it('names the character, its place and the sides', () => {
    expect(found('one\\r\\n漢 🥲 🥲\\e[m🥲')).toMatchObject([
      {
        message:
          '🥲 (U+1F972) at 2,4 takes 1 cell in xterm.js; 2 cells in vtlab, xterm, tmux, screen, kitty, alacritty, vte, zellij, ghostty.',
        ...{ step: 4, offset: 9, length: 4, count: 3, steps: [4, 6] },
      },
    ]);
  });

  it.each([
    ['a cluster', '⚠\n@wait 5\n\\uFE0F'],
    ['a character', '\\xe2\\x9a\n@split\n\\xa0\\uFE0F'],
  ])('reads on through an event inside %s', (_, text) => {
    expect(found(text)).toMatchObject([{ character: '⚠️', step: 1, offset: 0, length: 6 }]);
  });

  it('gives the engine’s width under the script’s profile and modes', () => {
    expect(found('@profile tmux\n⚠️')[0].widths?.vtlab).toBe(2);
    expect(found('\\e[?2027h⚠️')[0].widths?.vtlab).toBe(2);
  });

  it('says where a sequence was not measured', () => {
    expect(found('🐱‍🐉')).toMatchObject([
      { widths: { xterm: 4, 'xterm.js': 4 }, unmeasured: ['tmux', 'kitty', 'ghostty'] },
    ]);
  });

  it('counts a flood together', () => {
    const hexagrams = Array.from({ length: 64 }, (_, n) => String.fromCodePoint(0x4dc0 + n));
    const flood = found(hexagrams.join(''));
    expect([flood.length, flood.at(-1)?.count]).toEqual([51, 14]);
  });

  it.each([
    '漢字 かな ｶ 한글 Ａ',
    '┌─┬┐░▒█⠋…→★✔',
    'é e\\u0301 Привет ελληνικά שלום',
    '😀🚀✅🇩🇪🇳🇴',
    '\\uE0B0\\uF115',
    '\\e]0;🥲\\a',
  ])('is silent on %s', (text) => {
    expect(found(text)).toEqual([]);
  });
});

it('gives a cluster under the kitty profile the width that was measured in kitty', () => {
  const widthOf = engineWidths(parseScript('@profile kitty'));
  const known = [
    '⌚\ufe0e',
    '⚠\ufe0f',
    '⚠🏽',
    '☝',
    '\u06001',
    '\u1161',
    ...randomClusters(3, 100),
  ].filter((cluster) => 'kitty' in measuredWidths(cluster));
  expect(known.filter((each) => widthOf(each, false) !== measuredWidths(each).kitty)).toEqual([]);
});

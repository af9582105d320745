import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { referenceEntries, referenceSearch } from '../../../engine/lab/reference/index.ts';
import { phrasesOf, WORDS } from '../../../engine/lab/reference/words.ts';

const entries = referenceEntries();
const ids = entries.map(({ id }) => id);
const search = referenceSearch(entries);

describe('engine/lab/reference/words.ts', () => {
  it('has words for every entry', () => {
    expect(ids.filter((id) => phrasesOf(id).length === 0)).toEqual([]);
  });

  it('names no entry that is gone', () => {
    const named = Object.keys(WORDS).flatMap((key) => key.split(' '));
    expect(named.filter((id) => !ids.includes(id))).toEqual([]);
  });
});

describe('search', () => {
  it.each([
    ['CUP', 'CUP'],
    ['decstbm', 'DECSTBM'],
    ['delete line', 'DL'],
    ['1049', 'mode:?1049'],
    ['?25', 'mode:?25'],
    ['DECTCEM', 'mode:?25'],
    ['hide the cursor', 'mode:?25'],
    ['bracketed paste', 'mode:?2004'],
    ['hyperlink', 'OSC-8'],
    ['reflow', 'quirk:reflow'],
    ['\\e[2J', 'ED'],
    ['\\033[?25l', 'mode:?25'],
    ['\\x1b[1;31m', 'SGR'],
    ['^[[K', 'EL'],
    ['<ESC>[6n', 'DSR'],
    ['ESC 7', 'DECSC'],
    ['CSI Ps M', 'DL'],
    ['CSI ? 1049 h', 'mode:?1049'],
    ['CSI 2 SP q', 'DECSCUSR'],
    ['\\e[2 q', 'DECSCUSR'],
    ['?2004h', 'mode:?2004'],
    ['[3;4H', 'CUP'],
    ['OSC 8', 'OSC-8'],
    ['\\r', 'CR'],
    ['^H', 'BS'],
    ['\\033[31m', 'SGR'],
    ['\\u001b[2J', 'ED'],
    ['CSI 2 J', 'ED'],
    ['\\e[2 J', 'ED'],
    ['ESCH', 'HTS'],
    ['1b 5b 32 4a', 'ED'],
    ['esc[2J', 'ED'],
    ['2J', 'ED'],
    ['CSI count A', 'CUU'],
    ['mode 2004', 'mode:?2004'],
    ['4', 'mode:4'],
    ['what does \\e[6n do', 'DSR'],
    ['save cursor position', 'DECSC'],
    ['make text red', 'SGR'],
    ['beep', 'BEL'],
    ['how do I hide the cursor in bash', 'mode:?25'],
    ['ESC sequence for bold', 'SGR'],
    ['OSC 52 copy', 'OSC-52'],
    ['hide cusror', 'mode:?25'],
    ['braketed paste', 'mode:?2004'],
    ['hyperl', 'OSC-8'],
    ['clear scr', 'ED'],
    ['decstb', 'DECSTBM'],
    ['^[[3;7R', 'DSR'],
    ['^[[?1;2c', 'DA1'],
    ['^[[>0;276;0c', 'DA2'],
    ['^[P>|XTerm(379)', 'XTVERSION'],
    ['2004;2$y', 'DECRQM'],
    ['10;rgb:ffff/ffff/ffff', 'OSC-10'],
    ['11;rgb:0000/0000/0000', 'OSC-11'],
    ['^[[13;2u', 'kitty-keys-push'],
    ['\\e[=13;2u', 'kitty-keys-set'],
    ['27;2;13~', 'XTMODKEYS'],
    ['^[[200~', 'mode:?2004'],
    ['35;10;4M', 'mode:?1006'],
    ['^[[O', 'mode:?1004'],
    ['^[OA', 'mode:?1'],
    ['\\e[38;5;196m', 'SGR'],
  ])('for %s finds %s first', (query, id) => {
    expect(search(query)[0]).toBe(id);
  });

  it.each([
    ['alt screen', 'mode:?1049'],
    ['clear screen', 'ED'],
    ['color', 'SGR'],
    ['scrolli regi', 'DECSTBM'],
    ['CSI u', 'kitty-keys-push'],
    ['scroll region', 'DECSTBM'],
  ])('for %s has %s among the first three', (query, id) => {
    expect(search(query).slice(0, 3)).toContain(id);
  });

  it('finds each entry first by its id, and by its mnemonic or number', () => {
    const labelOf = (id: string) => entries.find((entry) => entry.id === id)?.label;
    for (const { id, label } of entries) {
      expect(search(id)[0]).toBe(id);
      // The control SIXEL comes before the quirk sixel.
      expect(labelOf(search(label)[0])?.toLowerCase()).toBe(label.toLowerCase());
    }
  });

  it.each(['xyzzy', '\\', '(', '\\e[9;9;9$Y'])('finds nothing for %s', (query) => {
    expect(search(query)).toEqual([]);
  });
});

describe('phrases from public questions', () => {
  const rows = readFileSync(new URL('phrases.tsv', import.meta.url), 'utf8')
    .split(/\r?\n/)
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map((line) => line.split('\t'))
    .map(([set, phrase, right]) => ({ set, phrase, right: right.split(' ') }));

  it('are labelled with entries that exist', () => {
    expect(rows.flatMap(({ right }) => right).filter((id) => !ids.includes(id))).toEqual([]);
  });

  it.each([...new Set(rows.map(({ set }) => set))])(
    'of the set %s have a right entry in the first three, nine times in ten',
    (name) => {
      const set = rows.filter((row) => row.set === name);
      const missed = set
        .filter(
          ({ phrase, right }) =>
            !search(phrase)
              .slice(0, 3)
              .some((id) => right.includes(id)),
        )
        .map(({ phrase }) => phrase);
      expect(missed.length, missed.join('\n')).toBeLessThanOrEqual(set.length / 10);
    },
  );
});

// A dump as a flat table of its parts, so that one screen can be stored as its difference from
// another. Links hold these keys, so none may change its meaning.
import { STYLE_FIELDS, type ScreenDump } from '../../dump/dump.ts';
import { lineOf, runsByRow } from '../../dump/pack.ts';
import { USUAL } from '../recorded.ts';

/** The text of row N is under `N`, and its styles are under `sN`. A blank row has no key. */
export type Parts = Record<string, unknown>;

const { scrollback: _, ...USUAL_LOOKS } = USUAL;

/** What the first screen of a link is stored as a difference from. */
export const BLANK_PARTS: Parts = { ...USUAL_LOOKS, scrollback: 0, lacks: [] };

export function partsOf(dump: ScreenDump): Parts {
  const { cols, rows, cursor, scrollback, styles, cells } = dump;
  const { cursorVisible, cursorShape, reverseVideo, lineSizes, colors, skippedImages, sizedText } =
    dump;
  const parts: Parts = {
    size: [cols, rows],
    cursor: [cursor.row, cursor.col],
    noText: dump.noText,
    scrollback: scrollback?.length,
    lacks: styles && STYLE_FIELDS.filter((field) => !styles.fields.includes(field)),
    textOnly: styles?.textOnly,
    screenOnly: styles?.screenOnly,
    ...{ cursorVisible, cursorShape, reverseVideo, lineSizes, colors, skippedImages, sizedText },
  };
  const runs = runsByRow(dump);
  for (const row of rowNumbers(scrollback?.length ?? 0, rows)) {
    parts[row] = cells?.[row] ?? (lineOf(dump, row) || undefined);
    parts[`s${row}`] = runs.get(row)?.map(({ col, length, style }) => [col, length, style]);
  }
  return parts;
}

/** From the oldest row of the scrollback to the last of the screen. */
export function rowNumbers(above: number, rows: number): number[] {
  return Array.from({ length: above + rows }, (_, y) => (y < above ? y - above : y - above + 1));
}

/** The keys whose values differ. `null` stands for a key that `parts` lacks. */
export function changesFrom(base: Parts, parts: Parts): Parts {
  const keys = Object.keys({ ...base, ...parts });
  const changed = keys.filter((key) => JSON.stringify(base[key]) !== JSON.stringify(parts[key]));
  return Object.fromEntries(changed.map((key) => [key, parts[key] ?? null]));
}

export function withChanges(base: Parts, changes: Parts): Parts {
  const entries = Object.entries({ ...base, ...changes });
  return Object.fromEntries(entries.filter(([, value]) => value !== null));
}

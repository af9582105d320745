import { scriptOfParts, type Part } from '../script/feed.ts';
import type { Script } from '../script/script.ts';
import { Dice, FAMILIES, type FamilyName } from './families.ts';

/**
 * The script with this number under this seed. Each draws on text, the cursor and a few of the
 * families, so that its controls meet each other more often than a draw from all would make them.
 */
export function generate(seed: number, index: number, families: readonly FamilyName[]): Script {
  const dice = new Dice(seed, index);
  const size = dice.newSize();
  const chosen = Array.from({ length: dice.int(2, 6) }, () => dice.pick(families));
  const feed: (Part | string)[] = [];
  if (dice.chance(0.6)) {
    const rows = Array.from({ length: size.rows + dice.int(-1, 2) }, () =>
      dice.text(dice.chance(0.6) ? size.cols : dice.int(0, size.cols + 2)),
    );
    feed.push(rows.join('\r\n'));
  }
  for (let left = dice.int(4, 24); left > 0; left--) {
    const family = dice.chance(0.35) ? dice.pick(['text', 'cursor'] as const) : dice.pick(chosen);
    feed.push(dice.pick<(d: Dice) => Part | string>(FAMILIES[family])(dice));
  }
  // What is printed last brings a pending wrap, the pen and the character sets to light.
  if (dice.chance(0.8)) feed.push('#q');
  return scriptOfParts(size, feed);
}

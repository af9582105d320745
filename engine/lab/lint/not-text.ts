// Binary data runs into nearly every quirk all the time. Trying each would take thirty replays, to
// tell of screens that nobody meant to draw.
import type { Timeline } from '../timeline/index.ts';
import { type Finding, findingAt } from './finding.ts';

const MOST_BYTES = 256 * 1024;
const MOST_INVALID_SHARE = 0.25;

/** The finding that takes the place of those on flicker and quirks, for a long stream that is not UTF-8. */
export function notTextFinding(timeline: Timeline, faults: Finding[]): Finding | null {
  const invalid = faults.filter(({ rule }) => rule === 'invalid-utf8');
  const share = invalid.reduce((sum, { count }) => sum + count, 0) / timeline.length;
  if (timeline.script.bytes.length <= MOST_BYTES || share <= MOST_INVALID_SHARE) return null;
  return findingAt(timeline, invalid[0].step, {
    rule: 'not-text',
    message: `${Math.round(share * 100)}% of the steps are not UTF-8, so this is binary data or another encoding. Flicker and quirks were not checked.`,
    mend: `Convert it to UTF-8. To check those all the same, lint at most ${MOST_BYTES} bytes of it.`,
  });
}

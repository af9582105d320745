// The comments by which vtlab's own exports say what their bytes cannot.
import type { Sink } from './sink.ts';

/** Says the profile, the quirks and the theme. A `MARK` may follow on the same line. */
const SETTINGS =
  /(?:#|\/\/) vtlab: ((?:profile|quirk|theme) [\w .,-]{1,9999}?)(?: # vtlab: [\w ,-]+)?$/m;

/** Says the size, and whether each LF is meant as it stands. */
const MARK = /(?:#|\/\/) vtlab: (\d+)x(\d+)(, LF stays LF as under stty -onlcr)?$/m;

export function readExportComments(blocks: string[], sink: Sink): void {
  for (const block of blocks) {
    for (const setting of SETTINGS.exec(block)?.[1].split(', ') ?? []) sink.set(setting);
  }
  const mark = MARK.exec(blocks.join('\n'));
  if (mark) sink.state(Number(mark[1]), Number(mark[2]));
  if (mark?.[3]) sink.onlcr = false;
}

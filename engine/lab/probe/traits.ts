// What a probe with no script finds, and its form in a link: the reference's entry `probe:DATA`.
import { toBase64url } from '@exodus/bytes/base64.js';
import { deflateSync } from 'fflate';
import type { QuirkName } from '../../terminal/index.ts';
import type { Side } from '../compare/quirk-sides.ts';
import type { LinkView } from '../link/index.ts';
import { escapeBytes, toUtf8 } from '../script/language.ts';
import type { Identity, ModeState } from './identity.ts';
import { UNTOLD } from './quirks.ts';
import { WIDTH_SAMPLES } from './widths.ts';

export interface Traits {
  terminal: Identity;
  modes: Record<string, ModeState>;
  widths: Record<string, number>;
  /** Its side of each quirk, or the key in `UNTOLD` of why asking cannot tell it. */
  quirks: Partial<Record<QuirkName, Side>>;
}

export const ENTRY_PREFIX = 'probe:';

export const NEVER_TOLD =
  'Asking cannot tell the text on the screen, its styles and colours, the scrollback, images, ' +
  'what a resize does, or how a character is drawn.';

/** The quirks whose side is not known, by the reason. */
export function untoldQuirks({ quirks }: Traits): { why: string; quirks: string[] }[] {
  return Object.entries(UNTOLD)
    .map(([key, why]) => ({
      why,
      quirks: Object.entries(quirks).flatMap(([name, found]) => (found === key ? [name] : [])),
    }))
    .filter(({ quirks: names }) => names.length > 0);
}

/** A link needs a script, and this one draws the samples whose widths were asked for. */
export function linkOfTraits(traits: Traits): { text: string; view: LinkView } {
  const rows = Object.entries(WIDTH_SAMPLES).map(
    ([name, text]) => `a${escapeBytes(text)}|\\t${name}\\r\\n`,
  );
  const data = toBase64url(deflateSync(toUtf8(JSON.stringify(traits)), { level: 9 }));
  return {
    text: ['@title The widths that vtlab probe asks for', '@size 44x24', ...rows, ''].join('\n'),
    view: { keys: { view: 'reference', entry: ENTRY_PREFIX + data } },
  };
}

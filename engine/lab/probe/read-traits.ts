// A link's traits, laid out beside the measured terminals. A link is anyone's input, so all is checked.
import { inflateSync } from 'fflate';
import * as z from 'zod/mini';
import { QUIRK_NAMES, type QuirkName } from '../../terminal/quirks.ts';
import { sidesOfQuirk, type Side } from '../compare/quirk-sides.ts';
import { between } from '../dump/schema.ts';
import { fromBase64 } from '../link/base64.ts';
import { MEASURED_TERMINALS, measuredWidths } from '../lint/widths.ts';
import { fromUtf8 } from '../script/language.ts';
import { MODE_STATES, type Identity } from './identity.ts';
import { ENTRY_PREFIX, NEVER_TOLD, untoldQuirks, type Traits } from './traits.ts';
import { WIDTH_SAMPLES } from './widths.ts';

const MOST_BYTES = 1 << 16;

const words = z.string().check(z.regex(/^[ -~]{0,200}$/));
const TRAITS = z.object({
  terminal: z.object({
    ...{ name: words, version: words, da1: words },
    ...{ da2: z.nullable(words), xtversion: z.nullable(words) },
  }),
  modes: z.record(z.string().check(z.regex(/^\??\d{1,5}$/)), z.enum(MODE_STATES)),
  widths: z.record(z.string(), between(0, 1000)),
  // A later vtlab may know other quirks, and other reasons.
  quirks: z.record(z.string(), z.string()),
});

export interface TraitTables {
  terminal: Identity;
  modes: { state: string; ids: string[] }[];
  widths: {
    name: string;
    text: string;
    width: number;
    measured: Partial<Record<string, number>>;
  }[];
  widthTerminals: string[];
  sides: { quirk: QuirkName; side: Side }[];
  untold: ReturnType<typeof untoldQuirks>;
  neverTold: string;
}

/** Null if the entry is damaged or was cut short. */
export function readTraits(entry: string): TraitTables | null {
  try {
    const packed = fromBase64(entry.slice(ENTRY_PREFIX.length, MOST_BYTES).replace(/[\s.]/g, ''))!;
    const json = fromUtf8(inflateSync(packed, { out: new Uint8Array(MOST_BYTES) }));
    const read = TRAITS.parse(JSON.parse(json));
    const quirks = Object.fromEntries(QUIRK_NAMES.map((name) => [name, read.quirks[name]]));
    return tablesOf({ ...read, quirks });
  } catch {
    return null;
  }
}

export function tablesOf(traits: Traits): TraitTables {
  const { terminal, modes, widths, quirks } = traits;
  return {
    terminal,
    modes: MODE_STATES.map((state) => ({
      state,
      ids: Object.keys(modes).filter((id) => modes[id] === state),
    })).filter(({ ids }) => ids.length > 0),
    widths: Object.entries(WIDTH_SAMPLES)
      .filter(([name]) => name in widths)
      .map(([name, text]) => ({ name, text, width: widths[name], measured: measuredWidths(text) })),
    widthTerminals: MEASURED_TERMINALS,
    sides: QUIRK_NAMES.flatMap((quirk) =>
      sidesOfQuirk(quirk)
        .filter((side) => side === quirks[quirk])
        .map((side) => ({ quirk, side })),
    ),
    untold: untoldQuirks(traits),
    neverTold: NEVER_TOLD,
  };
}

import type { QuirkSetting } from '../quirks.ts';

/** Controls that some terminals lack, by their ids in the control table. */
export type OptionalControl =
  'DECID' | 'DECRQM-ansi' | 'DECRQPSR' | 'S8C1T' | 'XTGETXRES' | 'XTQMODKEYS' | 'XTREPORTCOLORS';

/** Controls that can ask many questions, of which a terminal may answer only some. */
export type Query = 'DECDSR' | 'DECRQM' | 'DECRQSS' | 'OSC' | 'XTWINOPS';

/** Colours are `#rrggbb`. A query for a colour that is left out gets no answer until it is set. */
export interface Colors {
  foreground: string;
  background: string;
  cursor?: string;
}

/** All that sets one terminal apart from the others, as plain data. */
export interface Profile {
  summary: string;
  /** The quirks that are not off. */
  quirks: readonly QuirkSetting[];
  /** What it says about itself. A query for something that is left out gets no answer. @internal */
  identity: {
    /** The parameters of the replies to DA1 and DA2, and the unit's id for DA3. */
    da1: string;
    da2: string;
    da3?: string;
    /** The reply to XTVERSION. */
    version?: string;
    /** Answers to XTGETTCAP, by termcap or terminfo name. Those for keys follow from the modes. */
    termcap?: Readonly<Record<string, string>>;
  };
  /** What it knows. Where a quirk decides whether a query is answered, this has no say. @internal */
  features: {
    controls: readonly OptionalControl[];
    /** The questions that it answers: by parameter, mode, setting or a colour's OSC number. */
    queries: Readonly<Record<Query, 'all' | readonly (number | string)[]>>;
    /** How many colours a sixel image may have, if it has sixel graphics. */
    sixelColors?: number;
    /**
     * Where the terminal is plainly wrong, and the profile copies it.
     * - `cursor-style-named-twice`: DECRQSS puts `SP q` before the style as well as after it.
     * - `2031-always-reset`: DECRQM says that mode 2031 is reset even while it is set.
     * - `reset-keeps-cursor-shape`: a reset stops the cursor's blinking, but leaves its shape.
     */
    faults?: readonly (
      'cursor-style-named-twice' | '2031-always-reset' | 'reset-keeps-cursor-shape'
    )[];
  };
  /** @internal */
  theme: {
    light: Colors;
    dark: Colors;
    /** The cursor of DECSCUSR 0: a blinking block, or a steady one that is reported as style 0. */
    defaultCursor: 'blinking-block' | 'own-style';
    /** In pixels. Without a display, the terminal reports its own size as the display's. */
    cell: { width: number; height: number };
    display?: { width: number; height: number };
  };
}

import type { QuirkSetting } from '../quirks.ts';

/** Controls that some terminals lack, by their ids in the control table. */
export type OptionalControl =
  | 'DECID'
  | 'DECRQM-ansi'
  | 'DECRQPSR'
  | 'S8C1T'
  | 'XTGETXRES'
  | 'XTMODKEYS'
  | 'XTPUSHCOLORS'
  | 'XTQMODKEYS'
  | 'XTREPORTCOLORS'
  | 'XTREPORTSGR'
  | 'XTSMGRAPHICS'
  | 'XTSMTITLE'
  | 'kitty-keys'
  | 'sync-string';

/** Where a terminal's replies, or the state that only they show, follow another rule than xterm's. */
export type Habit =
  /** An OSC reply ends with ST, even if its query ended with BEL. */
  | 'replies-end-with-st'
  /** The reply to `CSI ? 6 n` has no page, and that to `CSI ? 5 n` no question mark. */
  | 'plain-dec-status'
  /** The colour scheme goes by the background's luma, not by the mean of its channels. */
  | 'scheme-by-luma'
  /** XTGETTCAP gets a reply for each name, and the keys do not depend on the modes. */
  | 'capabilities-one-by-one'
  /** DECRQSS gives the pen in kitty's order and spelling. */
  | 'kitty-pen-report'
  /** A slot leaves the colour stack's top alone, a full stack drops its oldest, a reset empties it. */
  | 'rolling-color-stack'
  /** With no keyboard flag set, keys are sent as kitty sends them, which uses CSI u for some. */
  | 'kitty-legacy-keys'
  /** Resetting any mouse encoding ends the one that is set. */
  | 'any-reset-ends-encoding';

/** Where a terminal is plainly wrong, and the profile copies it. */
export type Fault =
  /** DECRQSS puts `SP q` before the style as well as after it. */
  | 'cursor-style-named-twice'
  /** A reset stops the cursor's blinking, but leaves its shape. */
  | 'reset-keeps-cursor-shape'
  /** DECRQSS gives 1 for the default cursor and 0 for a blinking block. */
  | 'block-styles-swapped'
  /** Reports on the cursor's style know of mode 12, but not of DECSCUSR or of a reset. */
  | 'cursor-reports-miss-decscusr'
  /** DECRQSS gives 1 for DECSACE's rectangle, which is set with 2. */
  | 'rectangle-reported-as-1';

/** Controls that can ask many questions, of which a terminal may answer only some. */
export type Query = 'DECDSR' | 'DECRQM' | 'DECRQSS' | 'OSC' | 'XTWINOPS';

/** Colours are `#rrggbb`. A query for a colour that is left out gets no answer until it is set. */
export interface Colors {
  foreground: string;
  background: string;
  cursor?: string;
  /** Left out, these two are the background and the foreground. */
  selectionForeground?: string;
  selectionBackground?: string;
}

/** All that sets one terminal apart from the others, as plain data. */
export interface Profile {
  summary: string;
  /** The quirks that are not off. */
  quirks: readonly QuirkSetting[];
  /** What it says about itself. A query for something that is left out gets no answer. @internal */
  identity: {
    /** The `TERM` that it gives its programs, if that is not `xterm-256color`. */
    term?: string;
    /** The parameters of the replies to DA1 and DA2, and the unit's id for DA3. */
    da1: string;
    da2: string;
    da3?: string;
    /** The reply to XTVERSION. */
    version?: string;
    /** Answers to XTGETTCAP, by termcap or terminfo name. A flag is `true`. */
    termcap?: Readonly<Record<string, string | true>>;
  };
  /** What it knows. Where a quirk decides whether a query is answered, this has no say. @internal */
  features: {
    controls: readonly OptionalControl[];
    /** What it answers or obeys: by parameter, mode, setting or OSC number. */
    queries: Readonly<Record<Query, 'all' | readonly (number | string)[]>>;
    /** How many colours a sixel image may have, if it has sixel graphics. */
    sixelColors?: number;
    /** Left out, it has xterm's modes. Whether a mode acts on the screen is up to the quirks. */
    modes?: {
      /** The modes whose state DECRQM tells. Of the modes for input, it obeys only these. */
      known: readonly string[];
      /** Those that DECSTR resets, beside the ones that it resets in xterm. */
      softReset?: readonly string[];
    };
    /** Answers that never change: to DECRQM by the mode, and to DECRQSS by the setting. */
    fixedModes?: Readonly<Record<string, number>>;
    fixedSettings?: Readonly<Record<string, string>>;
    /** Left out, the stack of kitty keyboard flags is as the protocol's text describes it. */
    keyFlags?: { depth: number; bits: number };
    /** Arrows for a notch of the wheel on the alternate screen, if it sends them without mode 1007. */
    wheelArrows?: number;
    habits?: readonly Habit[];
    faults?: readonly Fault[];
  };
  /** @internal */
  theme: {
    light: Colors;
    dark: Colors;
    /** Whether it is dark where a script names no theme. */
    startsDark?: boolean;
    /** The first 16 colours of the palette, if they are not xterm's. */
    ansi?: readonly string[];
    /** The cursor of DECSCUSR 0: a blinking block, or a steady one that is reported as style 0. */
    defaultCursor: 'blinking-block' | 'own-style';
    /** Whether a style that DECSCUSR does not have gives that cursor too. */
    unknownStyleIsDefault?: boolean;
    /** In pixels. Without a display, the terminal reports its own size as the display's. */
    cell: { width: number; height: number };
    display?: { width: number; height: number };
  };
}

export function hasHabit({ features }: Profile, habit: Habit): boolean {
  return features.habits?.includes(habit) ?? false;
}

export function hasFault({ features }: Profile, fault: Fault): boolean {
  return features.faults?.includes(fault) ?? false;
}

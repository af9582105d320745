// The one table of controls. Dispatch, hovers, completions, the trace and the reference read it.
import type { Machine } from '../machine.ts';
import type { Sequence, StringSyntax } from '../parser/sequence.ts';
import { charsetControls } from './charsets.ts';
import { clipboardControls } from './clipboard.ts';
import { colorControls } from './colors.ts';
import { columnControls } from './columns.ts';
import { cursorControls } from './cursor.ts';
import type { Control, ControlSyntax } from './define.ts';
import { deviceControls } from './device.ts';
import { eraseControls } from './erase.ts';
import { foreignControls } from './foreign.ts';
import { identityReports } from './identity-reports.ts';
import { imageControls } from './images.ts';
import { keyboardControls, keyboardReports } from './keyboard.ts';
import { kittyColorControls } from './kitty-colors.ts';
import { lineControls } from './lines.ts';
import { marginControls } from './margins.ts';
import { modeControls, modeReports } from './modes.ts';
import { notificationControls } from './notifications.ts';
import { oscControls } from './osc.ts';
import { rectangleControls } from './rectangles.ts';
import { renditionControls } from './rendition.ts';
import { screenReports } from './screen-reports.ts';
import { shellMarkControls } from './shell-marks.ts';
import { stateReports } from './state-reports.ts';
import { tabControls } from './tabs.ts';
import { textSizeControls } from './text-size.ts';
import { textControls } from './text.ts';
import { titleControls } from './titles.ts';
import { vt52Controls } from './vt52.ts';
import { windowControls } from './window.ts';
import { wrapperControls } from './wrappers.ts';

export const CONTROLS: readonly Control[] = [
  cursorControls,
  tabControls,
  textControls,
  eraseControls,
  lineControls,
  columnControls,
  marginControls,
  renditionControls,
  modeControls,
  keyboardControls,
  charsetControls,
  rectangleControls,
  stateReports,
  modeReports,
  identityReports,
  screenReports,
  keyboardReports,
  titleControls,
  oscControls,
  colorControls,
  kittyColorControls,
  clipboardControls,
  notificationControls,
  windowControls,
  deviceControls,
  shellMarkControls,
  textSizeControls,
  imageControls,
  foreignControls,
  wrapperControls,
  vt52Controls,
].flat();

/** The entries that the same bytes select, those with a `when` first. */
type Candidates = Control[] | undefined;

/** The bytes of a selector as one number, as `Sequence.key` makes it; a string's stay text. */
function keyOf({ syntax, selector }: Control): number | string {
  const isString = !['control', 'esc', 'csi', 'vt52'].includes(syntax);
  return isString
    ? selector
    : [...selector].reduce((key, byte) => key * 128 + byte.charCodeAt(0), 0);
}

function indexOf(syntax: ControlSyntax): Map<number | string, Control[]> {
  const index = new Map<number | string, Control[]>();
  for (const control of CONTROLS.filter((each) => each.syntax === syntax)) {
    const others = index.get(keyOf(control)) ?? [];
    index.set(keyOf(control), control.entry.when ? [control, ...others] : [...others, control]);
  }
  return index;
}

/** An array is quicker than the map, for what one byte selects. */
function byByte(index: Map<number | string, Control[]>, marker = 0): Candidates[] {
  return Array.from({ length: 0xa0 }, (_, byte) => index.get(marker * 128 + byte));
}

const SINGLE_BYTES = byByte(indexOf('control'));
const ESCAPES = indexOf('esc');
const VT52_ESCAPES = indexOf('vt52');
const CSI = indexOf('csi');
const PLAIN_CSI = byByte(CSI);
const QUESTION_MARK = 0x3f;
const PRIVATE_CSI = byByte(CSI, QUESTION_MARK);
const STRINGS = {
  osc: indexOf('osc'),
  dcs: indexOf('dcs'),
  apc: indexOf('apc'),
  pm: indexOf('pm'),
  sos: indexOf('sos'),
};

function choose(term: Machine, candidates: Candidates): Control | undefined {
  if (candidates === undefined) return undefined;
  return candidates.length === 1 ? candidates[0] : firstThatApplies(term, candidates);
}

/** Apart from `choose`, which would otherwise make a closure's context for every sequence. */
function firstThatApplies(term: Machine, candidates: Control[]): Control | undefined {
  return candidates.find(({ entry }) => entry.when?.(term) ?? true);
}

export function findSingleByte(code: number): Control | undefined {
  return SINGLE_BYTES[code]?.[0];
}

export function findCsi(term: Machine, sequence: Sequence): Control | undefined {
  const { marker, intermediates, final } = sequence;
  const table = marker === 0 ? PLAIN_CSI : marker === QUESTION_MARK ? PRIVATE_CSI : null;
  return choose(
    term,
    table !== null && intermediates === 0 ? table[final] : CSI.get(sequence.key()),
  );
}

/** The move or edit that kitty takes an unknown sequence with this final byte for. */
export function findLoosely(term: Machine, { final }: Sequence): Control | undefined {
  const isLoose = 'BCDEFGHIJKLMPXZ`abdef'.includes(String.fromCharCode(final));
  return isLoose && term.quirk('counts-parameters') ? PLAIN_CSI[final]?.[0] : undefined;
}

export function findEscape(term: Machine, sequence: Sequence): Control | undefined {
  if (term.dialect === 'vt52') return choose(term, VT52_ESCAPES.get(sequence.key()));
  // After an intermediate that takes a name, such as that of a character set, any bytes may follow.
  return choose(term, ESCAPES.get(sequence.firstIntermediate()) ?? ESCAPES.get(sequence.key()));
}

export function findString(
  term: Machine,
  syntax: StringSyntax,
  selector: string,
): Control | undefined {
  return choose(term, STRINGS[syntax].get(selector));
}

/** The one entry among these, if it applies whatever the terminal's state. */
function unconditional(candidates: Candidates): Control | undefined {
  return candidates?.length === 1 && !candidates[0].conditional ? candidates[0] : undefined;
}

/** By their final byte; an escape sequence that names something, by its intermediate. */
export const SIMPLE = {
  escape: byByte(ESCAPES).map(unconditional),
  csi: PLAIN_CSI.map(unconditional),
  privateCsi: PRIVATE_CSI.map(unconditional),
};

// The one table of controls. Dispatch, hovers, completions, the trace and the reference read it.
import type { Machine } from '../machine.ts';
import type { Sequence } from '../parser/sequence.ts';
import { charsetControls } from './charsets.ts';
import { colorControls } from './colors.ts';
import { columnControls } from './columns.ts';
import { cursorControls } from './cursor.ts';
import type { Control, ControlSyntax } from './define.ts';
import { deviceControls } from './device.ts';
import { eraseControls } from './erase.ts';
import { foreignControls } from './foreign.ts';
import { identityReports } from './identity-reports.ts';
import { keyboardControls, keyboardReports } from './keyboard.ts';
import { lineControls } from './lines.ts';
import { marginControls } from './margins.ts';
import { modeControls, modeReports } from './modes.ts';
import { oscControls } from './osc.ts';
import { rectangleControls } from './rectangles.ts';
import { renditionControls } from './rendition.ts';
import { screenReports } from './screen-reports.ts';
import { stateReports } from './state-reports.ts';
import { tabControls } from './tabs.ts';
import { textControls } from './text.ts';
import { titleControls } from './titles.ts';
import { vt52Controls } from './vt52.ts';
import { windowControls } from './window.ts';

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
  windowControls,
  deviceControls,
  foreignControls,
  vt52Controls,
].flat();

/** The entries that the same bytes select, those with a `when` first. */
type Candidates = Control[] | undefined;

const BY_SELECTOR = new Map<string, Control[]>();
for (const control of CONTROLS) {
  const key = `${control.syntax} ${control.selector}`;
  const others = BY_SELECTOR.get(key) ?? [];
  BY_SELECTOR.set(key, control.entry.when ? [control, ...others] : [...others, control]);
}

/** The fast path of `findControl`, for what one byte selects. */
function byByte(syntax: ControlSyntax): Candidates[] {
  return Array.from({ length: 0xa0 }, (_, byte) =>
    BY_SELECTOR.get(`${syntax} ${String.fromCharCode(byte)}`),
  );
}

const SINGLE_BYTES = byByte('control');
const PLAIN_CSI = byByte('csi');

function choose(term: Machine, candidates: Candidates): Control | undefined {
  if (candidates === undefined || candidates.length === 1) return candidates?.[0];
  return candidates.find(({ entry }) => entry.when?.(term) ?? true);
}

export function findControl(
  term: Machine,
  syntax: ControlSyntax,
  selector: string,
): Control | undefined {
  return choose(term, BY_SELECTOR.get(`${syntax} ${selector}`));
}

export function findSingleByte(code: number): Control | undefined {
  return SINGLE_BYTES[code]?.[0];
}

export function findCsi(term: Machine, sequence: Sequence): Control | undefined {
  const plain = sequence.marker === 0 && sequence.intermediates === 0;
  return plain
    ? choose(term, PLAIN_CSI[sequence.final])
    : findControl(term, 'csi', sequence.selector());
}

export function findEscape(term: Machine, sequence: Sequence): Control | undefined {
  const selector = sequence.selector();
  if (term.dialect === 'vt52') return findControl(term, 'vt52', selector);
  // After an intermediate that takes a name, such as that of a character set, any bytes may follow.
  return findControl(term, 'esc', selector) ?? findControl(term, 'esc', selector[0]);
}

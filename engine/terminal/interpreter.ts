import { printRun } from './actions/print-run.ts';
import { print } from './actions/print.ts';
import type { Control } from './controls/define.ts';
import { findCsi, findEscape, findLoosely, findSingleByte, findString } from './controls/table.ts';
import { type Machine, NO_CHARACTER } from './machine.ts';
import { MAX_PARAMS, MAX_VALUE } from './parser/params.ts';
import type { Dialect, Sink } from './parser/parser.ts';
import { MAX_PAYLOAD } from './parser/payload.ts';
import { Sequence, type StringSyntax } from './parser/sequence.ts';
import { eraseTornText } from './sized-text.ts';
import { isFormatting } from './unicode/clusters.ts';
import { charWidth } from './unicode/width.ts';

const NO_SEQUENCE = new Sequence();
const CLAMPED = `parameters were clamped to ${MAX_PARAMS} values of at most ${MAX_VALUE}`;

/** Most steps cannot part the cells of sized text, and need no search for it afterwards. */
function mayTearText(term: Machine, { family, syntax, selector }: Control): boolean {
  // Another screen may have come into view.
  if (!term.hasSizedText) return family === 'modes' || family === 'device';
  if (family === 'cursor' && (syntax === 'csi' || selector === '\r')) return false;
  if (family === 'cursor') return term.row === term.top || term.row === term.bottom;
  if (family === 'osc') return term.top > 0 || term.bottom < term.rows - 1;
  return family !== 'rendition' && family !== 'reports';
}

/** Looks up what the parser found in the control table, and runs it on the machine. */
export class Interpreter implements Sink {
  /** The entry for the last sequence or control, if there is one. */
  control: Control | undefined = undefined;
  /** The last control of a single byte. */
  controlByte = 0;
  /** The last step with invalid UTF-8, so that a step or a `write` consults the quirks only once. */
  private invalidAt = -1;

  constructor(readonly term: Machine) {}

  dialect(): Dialect {
    return this.term.dialect;
  }

  readsUtf8(): boolean {
    return this.term.readsUtf8();
  }

  obeysC1(): boolean {
    return this.term.quirk(this.term.eightBitInput ? 'eight-bit-input' : 'c1-controls');
  }

  printRun(bytes: Uint8Array, from: number, end: number): number {
    return this.term.hasSizedText ? from : printRun(this.term, bytes, from, end);
  }

  print(code: number): void {
    const { term } = this;
    print(term, code);
    if (term.hasSizedText && term.modes.insert) eraseTornText(term, 'ICH');
  }

  swallowsStrayBytes(): boolean {
    return this.term.quirk('stray-byte-is-swallowed');
  }

  colonSwallowsControls(): boolean {
    return !this.term.quirk('controls-work-after-colon');
  }

  joinsCutStrings(): boolean {
    return !this.term.quirk('cut-string-is-forgotten');
  }

  readsTmuxWrapper(): boolean {
    return this.term.quirk('cut-string-is-forgotten') === 'reads-tmux-wrapper';
  }

  printsInvalid(): boolean {
    const { term } = this;
    if (this.invalidAt !== term.stepCount) {
      term.quirk('eight-bit-input');
      term.quirk('invalid-utf-8-dropped');
    }
    this.invalidAt = term.stepCount;
    if (term.quirks['invalid-utf-8-dropped']) term.ignore('this terminal drops such bytes');
    return !term.quirks['invalid-utf-8-dropped'];
  }

  printMark(code: number): boolean {
    const isMark = charWidth(code) === 0 && !isFormatting(code);
    if (isMark) print(this.term, code);
    return isMark;
  }

  execute(code: number): void {
    this.controlByte = code;
    this.dispatch(findSingleByte(code), NO_SEQUENCE);
  }

  escape(sequence: Sequence): boolean {
    const control = findEscape(this.term, sequence);
    this.dispatch(control, sequence);
    return !control?.entry.lingers || this.term.device.level >= control.entry.level!;
  }

  csi(sequence: Sequence): void {
    const control = findCsi(this.term, sequence);
    const { length, colons, clamped } = sequence.params;
    const isUsual =
      control !== undefined && length <= control.mostParams && colons === 0 && !clamped;
    if (isUsual) this.dispatch(control, sequence);
    else this.unusualCsi(control ?? findLoosely(this.term, sequence), sequence);
  }

  /** Terminals disagree on a sequence that no program should send. */
  private unusualCsi(control: Control | undefined, sequence: Sequence): void {
    const { term } = this;
    const { params } = sequence;
    if (params.clamped) {
      const wraps = term.quirk('counts-parameters');
      term.remark = wraps ? 'a number wrapped around at 32 bits' : CLAMPED;
      if (wraps && !params.wrapAround()) return this.refuse(control, 'a number turned negative');
    }
    if (params.colons !== 0 && control?.takesColons === false) {
      const allowed = term.quirk('colons-allowed');
      if (!allowed) return this.refuse(control, 'only SGR takes sub-parameters');
      if (allowed === true) params.dropSubParameters();
    }
    const isTooMany = control !== undefined && params.lastGiven() >= control.mostParams;
    if (isTooMany && term.quirk('counts-parameters'))
      this.refuse(control, 'it has too many parameters');
    else this.dispatch(control, sequence);
  }

  string(syntax: StringSyntax, sequence: Sequence): void {
    const { lastChar } = this.term;
    const control = findString(this.term, syntax, sequence.readStringHeader(syntax));
    if (control?.entry.drawsImage?.(sequence)) this.term.skippedImages++;
    if (sequence.payload.overflowed && !control?.skipsData && !control?.entry.takesLongData) {
      this.refuse(control, `a string of more than ${MAX_PAYLOAD >> 20} MiB is dropped`);
    } else {
      this.dispatch(control, sequence);
    }
    if (sequence.terminator === '') this.term.lastChar = lastChar;
  }

  /** xterm forgets the character for REP when a sequence ends, and one that ESC cuts off never does. */
  discard(reason: string, byEscape: boolean): void {
    const { lastChar } = this.term;
    this.refuse(undefined, reason);
    if (byEscape) this.term.lastChar = lastChar;
  }

  private dispatch(control: Control | undefined, sequence: Sequence): void {
    this.control = control;
    if (control !== undefined && (!control.conditional || this.admits(control))) {
      const { direct } = control;
      if (direct === null) control.run(this.term, sequence);
      else
        direct.run(
          this.term,
          sequence.params.or(0, direct.first),
          sequence.params.or(1, direct.second),
        );
      if (this.term.sizedCharacters > 0) this.eraseTornText(control);
    }
    this.term.lastChar = NO_CHARACTER;
  }

  private eraseTornText(control: Control): void {
    if (mayTearText(this.term, control)) eraseTornText(this.term, control.entry.mnemonic);
  }

  private admits({ entry }: Control): boolean {
    const { term } = this;
    const lacking = entry.optional && !term.profile.features.controls.includes(entry.optional);
    if (lacking || (entry.unknownUnder && term.lacks(entry.unknownUnder, entry.keptUnder))) {
      term.ignore('this terminal does not know it');
    } else if (entry.level && term.device.level < entry.level) {
      term.ignore(`it needs conformance level ${entry.level}`);
    } else {
      return true;
    }
    return false;
  }

  private refuse(control: Control | undefined, reason: string): void {
    this.control = control;
    this.term.ignore(reason);
    this.term.lastChar = NO_CHARACTER;
  }
}

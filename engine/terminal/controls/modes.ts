import { answers, replyCsi } from '../actions/reply.ts';
import type { Machine } from '../machine.ts';
import { type Mode, NOT_RECOGNIZED, storeMode } from '../modes/define.ts';
import { applicationKeypad } from '../modes/input-modes.ts';
import {
  applyMode,
  findMode,
  isSet,
  knownMode,
  modeId,
  reportMode,
  restoreMode,
  saveMode,
  setMode,
} from '../modes/table.ts';
import type { Params } from '../parser/params.ts';
import { DEC, ECMA, ITERM, XTERM } from '../sources.ts';
import { type Control, csiList, type Entry, esc, family, string } from './define.ts';

const MODE = { name: 'mode', default: 'none' };
/** While its quirk is on, such a mode is reported under every profile. */
const ADDED_BY_QUIRKS = ['?95', '?2026', '?2027'];

function modeIds(params: Params, selector: string): string[] {
  return params.toArray().map((value) => modeId(selector[0] === '?', Math.max(0, value)));
}

function named(id: string): string {
  const mode = findMode(id);
  return mode ? `mode ${id} (${mode.name})` : `the unknown mode ${id}`;
}

/** A control that does the same to each mode that it names. */
function eachMode(
  selector: string,
  entry: Entry,
  explain: (term: Machine, id: string) => string,
  act: (term: Machine, mode: Mode) => void,
): Control {
  const isPrivate = selector[0] === '?';
  return csiList(selector, {
    ...entry,
    params: [MODE],
    modes: (params) => modeIds(params, selector),
    explain: (term, params) =>
      modeIds(params, selector)
        .map((id, at) => {
          const reason = term.ignoredModes?.[at];
          if (!reason) return explain(term, id);
          return `do nothing${findMode(id) ? ` to ${named(id)}` : ''}: ${reason}`;
        })
        .join('; '),
    run(term, { params }) {
      term.ignored = false;
      let reasons: Record<number, string> | null = null;
      for (let at = 0; at < params.length; at++) {
        const reads = term.dialect === 'ansi';
        const mode = reads ? knownMode(term, isPrivate, params.or(at, 0)) : undefined;
        if (mode) act(term, mode);
        else if (!reads) term.ignore('a VT52 reads no further');
        if (term.ignored) (reasons ??= {})[at] = term.remark!;
        term.ignored = false;
      }
      term.ignoredModes = reasons;
    },
  });
}

function switching(selector: string, entry: Entry): Control {
  const on = selector.endsWith('h');
  const verb = on ? 'set' : 'reset';
  const explain = (term: Machine, id: string): string => {
    const mode = findMode(id);
    return mode?.effect?.(term, on) ?? mode?.[verb] ?? `${verb} ${named(id)}`;
  };
  return eachMode(selector, entry, explain, (term, mode) => applyMode(term, mode, on));
}

function answerRequest(term: Machine, id: string): void {
  const { modes, fixedModes } = term.profile.features;
  const isTold = !modes || modes.known.includes(id) || ADDED_BY_QUIRKS.includes(id);
  const value = fixedModes?.[id] ?? (isTold ? reportMode(term, id) : NOT_RECOGNIZED);
  const addedByQuirk = value !== NOT_RECOGNIZED && ADDED_BY_QUIRKS.includes(id);
  if (addedByQuirk || answers(term, 'DECRQM', id)) replyCsi(term, `${id};${value}$y`);
}

function request(
  selector: string,
  entry: Pick<Entry, 'name' | 'example' | 'id' | 'level' | 'optional'>,
): Control {
  const first = (params: Params): string => modeIds(params, selector)[0];
  return csiList(selector, {
    ...entry,
    mnemonic: 'DECRQM',
    summary:
      'Ask for a mode. The reply gives 0 for unknown, 1 for set, 2 for reset, 3 for always set and 4 for always reset.',
    source: DEC,
    params: [MODE],
    fixed: true,
    modes: (params) => [first(params)],
    explain: (_, params) => `ask for ${named(first(params))}`,
    run(term, { params }) {
      if (params.lastGiven() > 0 && term.quirk('counts-parameters'))
        term.ignore('it has too many parameters');
      else answerRequest(term, first(params));
    },
  });
}

export const modeControls = family('modes', [
  switching('h', {
    mnemonic: 'SM',
    name: 'Set Mode',
    summary: 'Turn on ANSI modes, in the order given.',
    source: ECMA,
    example: 'ad\x1b[2G\x1b[4hbc',
  }),
  switching('l', {
    mnemonic: 'RM',
    name: 'Reset Mode',
    summary: 'Turn off ANSI modes, in the order given.',
    source: ECMA,
    example: 'ad\x1b[2G\x1b[4hb\x1b[4lc',
  }),
  switching('?h', {
    mnemonic: 'DECSET',
    name: 'Set Private Mode',
    summary: 'Turn on private modes, in the order given.',
    source: DEC,
    example: 'shell\x1b[?1049h\x1b[Hfull screen',
  }),
  switching('?l', {
    mnemonic: 'DECRST',
    name: 'Reset Private Mode',
    summary: 'Turn off private modes, in the order given.',
    source: DEC,
    example: 'no cursor\x1b[?25l',
  }),
  eachMode(
    '?s',
    {
      mnemonic: 'XTSAVE',
      unknownUnder: 'no-rare-modes',
      keptUnder: ['but-xtsave'],
      name: 'Save Private Modes',
      summary: 'Remember the values of private modes, one value for each.',
      source: XTERM,
      example: '\x1b[?25s\x1b[?25l\x1b[?25r',
    },
    (_, id) => `save ${named(id)}`,
    saveMode,
  ),
  eachMode(
    '?r',
    {
      mnemonic: 'XTRESTORE',
      unknownUnder: 'no-rare-modes',
      keptUnder: ['but-xtsave'],
      name: 'Restore Private Modes',
      summary: 'Give private modes the values that XTSAVE kept. One that was never saved is reset.',
      source: XTERM,
      example: '\x1b[?25s\x1b[?25l\x1b[?25r',
    },
    (term, id) =>
      `restore ${named(id)}${id === '?1048' ? '' : `, which is now ${isSet(term, id) ? 'set' : 'reset'}`}`,
    restoreMode,
  ),
  string('dcs', '=s', {
    id: 'sync-string',
    mnemonic: 'DCS =s',
    name: 'Synchronized Update (older form)',
    summary:
      'With 1, begin an update that is shown all at once, and with 2 end it, as mode 2026 does.',
    source: ITERM,
    example: '\x1bP=1s\x1b\\whole\x1bP=2s\x1b\\',
    explain: (_, _data, { params }) => findMode('?2026')![params.raw(0) === 1 ? 'set' : 'reset'],
    run(term, _data, { params }) {
      const step = params.raw(0);
      if (step !== 1 && step !== 2) term.ignore('only 1 and 2 have a meaning');
      else if (term.profile.features.controls.includes('sync-string'))
        setMode(term, '?2026', step === 1);
      else term.remark = 'this terminal skips it';
    },
  }),
  esc('=', {
    mnemonic: 'DECKPAM',
    name: 'Application Keypad',
    summary: 'Make the keypad send sequences.',
    source: DEC,
    example: '\x1b=',
    run: (term) => storeMode(term, applicationKeypad, true),
  }),
  esc('>', {
    mnemonic: 'DECKPNM',
    name: 'Numeric Keypad',
    summary: 'Make the keypad send digits.',
    source: DEC,
    example: '\x1b=\x1b>',
    run: (term) => storeMode(term, applicationKeypad, false),
  }),
]);

export const modeReports = family('reports', [
  request('$p', {
    id: 'DECRQM-ansi',
    name: 'Request ANSI Mode',
    example: '\x1b[4$p',
    level: 3,
    optional: 'DECRQM-ansi',
  }),
  request('?$p', { name: 'Request Private Mode', example: '\x1b[?7$p' }),
]);

// How keys are to be encoded. The model tracks it for whoever sends keys.
import { NO_ANSWER, replyCsi } from '../actions/reply.ts';
import { initialDevice } from '../device.ts';
import type { Machine } from '../machine.ts';
import { OMITTED } from '../parser/params.ts';
import { KITTY, XTERM } from '../sources.ts';
import { choice, count, csi, csiList, family, number } from './define.ts';

const RESOURCES = [
  'modifyKeyboard',
  'modifyCursorKeys',
  'modifyFunctionKeys',
  'modifyKeypadKeys',
  'modifyOtherKeys',
  'modifyStringKeys',
];
const RESOURCE = choice('resource', Object.fromEntries(RESOURCES.entries()));
const KITTY_FLAGS = [
  'unambiguous keys',
  'repeats and releases',
  'alternate keys',
  'every key as a sequence',
  'text with keys',
];
const AS_SPECIFIED = { depth: 16, bits: KITTY_FLAGS.length };

function resourceName(resource: number): string {
  return RESOURCES[resource] ?? `the unknown resource ${resource}`;
}

function setModifier({ device }: Machine, resource: number, value: number): void {
  if (resource in RESOURCES) device.keyModifiers = device.keyModifiers.with(resource, value);
}

function kittyStack(term: Machine): readonly number[] {
  return term.device.kittyStacks[term.onAlt ? 'alt' : 'primary'];
}

export function kittyFlags(term: Machine): number {
  return kittyStack(term).at(-1) ?? 0;
}

function setKittyStack(term: Machine, stack: readonly number[]): void {
  const { depth, bits } = term.profile.features.keyFlags ?? AS_SPECIFIED;
  const kept = stack.length > 0 ? stack.slice(-depth).map((flags) => flags % (1 << bits)) : [0];
  term.device.kittyStacks = { ...term.device.kittyStacks, [term.onAlt ? 'alt' : 'primary']: kept };
}

export function flagWords(flags: number): string {
  return KITTY_FLAGS.filter((_, bit) => flags & (1 << bit)).join(', ') || 'legacy keys';
}

export const keyboardControls = family('modes', [
  csiList('>m', {
    mnemonic: 'XTMODKEYS',
    optional: 'XTMODKEYS',
    name: 'Set Key Modifier Options',
    summary:
      'Choose how keys with Shift, Ctrl or Alt are sent. Without a value, the option is reset.',
    source: XTERM,
    example: '\x1b[>4;2m',
    params: [RESOURCE, { name: 'value', default: 'the initial one' }],
    fixed: true,
    explain(_, params) {
      const name =
        params.raw(0) === OMITTED ? 'every key modifier option' : resourceName(params.raw(0));
      return params.raw(1) === OMITTED ? `reset ${name}` : `set ${name} to ${params.raw(1)}`;
    },
    run(term, { params }) {
      const { keyModifiers } = initialDevice();
      const [resource, value] = [params.raw(0), params.raw(1)];
      if (resource === OMITTED) term.device.keyModifiers = keyModifiers;
      else setModifier(term, resource, value === OMITTED ? keyModifiers[resource] : value);
    },
  }),
  csiList('>n', {
    mnemonic: 'XTDISMODKEYS',
    optional: 'XTMODKEYS',
    name: 'Disable Key Modifier Option',
    summary: 'Send keys of one kind without their modifiers.',
    source: XTERM,
    example: '\x1b[>4n',
    params: [{ ...RESOURCE, default: '2' }],
    fixed: true,
    explain: (_, params) =>
      `disable ${resourceName(params.raw(0) === OMITTED ? 2 : params.raw(0))}`,
    run: (term, { params }) => setModifier(term, params.raw(0) === OMITTED ? 2 : params.raw(0), -1),
  }),
  csi('>u', {
    id: 'kitty-keys-push',
    mnemonic: 'KKPUSH',
    optional: 'kitty-keys',
    name: 'Push Kitty Keyboard Flags',
    summary: 'Ask for keys in the kitty encoding, keeping the flags before on this screen’s stack.',
    source: KITTY,
    example: '\x1b[>1u',
    params: [number('flags', 0)],
    explain: (_, flags) => `push keyboard flags: ${flagWords(flags)}`,
    run: (term, flags) => setKittyStack(term, [...kittyStack(term), flags]),
  }),
  csiList('<u', {
    id: 'kitty-keys-pop',
    mnemonic: 'KKPOP',
    optional: 'kitty-keys',
    name: 'Pop Kitty Keyboard Flags',
    summary: 'Go back to earlier keyboard flags.',
    source: KITTY,
    example: '\x1b[>1u\x1b[<u',
    params: [count()],
    fixed: true,
    explain: (term) => `pop keyboard flags, back to: ${flagWords(kittyFlags(term))}`,
    run(term, { params }) {
      if (params.raw(0) !== 0) setKittyStack(term, kittyStack(term).slice(0, -params.or(0, 1)));
    },
  }),
  csi('=u', {
    id: 'kitty-keys-set',
    mnemonic: 'KKSET',
    optional: 'kitty-keys',
    name: 'Set Kitty Keyboard Flags',
    summary: 'Change the keyboard flags in place.',
    source: KITTY,
    example: '\x1b[=3;1u',
    params: [
      number('flags', 0),
      { ...number('how'), values: { 1: 'replace', 2: 'add', 3: 'remove' } },
    ],
    explain: (_, flags, how) =>
      `${['set', 'add', 'remove'][how - 1] ?? 'ignore'} keyboard flags: ${flagWords(flags)}`,
    run(term, flags, how) {
      const now = kittyFlags(term);
      const next = [flags, now | flags, now & ~flags][how - 1] ?? now;
      setKittyStack(term, kittyStack(term).with(-1, next));
    },
  }),
]);

export const keyboardReports = family('reports', [
  csi('?m', {
    mnemonic: 'XTQMODKEYS',
    optional: 'XTQMODKEYS',
    name: 'Query Key Modifier Option',
    summary: 'Ask for an option that XTMODKEYS sets.',
    source: XTERM,
    example: '\x1b[?4m',
    params: [RESOURCE],
    explain: (_, resource) => `ask for ${resourceName(resource)}`,
    run: (term, resource) =>
      replyCsi(term, `>${resource};${(term.device.keyModifiers[resource] ?? -1) & 0xffff}m`),
  }),
  csi('?u', {
    id: 'kitty-keys-query',
    mnemonic: 'KKQUERY',
    name: 'Query Kitty Keyboard Flags',
    summary: 'Ask for the keyboard flags. No answer means that the terminal lacks the protocol.',
    source: KITTY,
    example: '\x1b[?u',
    quirks: ['modern-reports'],
    run(term) {
      if (term.quirk('modern-reports') === true) replyCsi(term, `?${kittyFlags(term)}u`);
      else term.remark = NO_ANSWER;
    },
  }),
]);

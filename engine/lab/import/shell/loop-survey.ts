// What the text of a loop says about its rounds: what they may change, and what may end them.
import {
  type ArithmeticExpression,
  type Command,
  forEachChild,
  parse,
  type SyntaxNode,
} from 'unbash';
import type { Shell } from './shell.ts';

export type LoopNode = SyntaxNode & { type: 'For' | 'ArithmeticFor' | 'While' };

/** The loop goes on while `counter` stands in this relation to `bound`. */
export interface Limit {
  counter: string;
  relation: string;
  bound: string;
}

export interface Survey {
  /** For each variable that may change: what is added to it at most once a round, or else null. */
  changes: Map<string, number | null>;
  /** The comparisons that can end it: its own, and those before a jump. */
  limits: Limit[];
  /** Whether it may be left in any other way. */
  jumps: boolean;
  /** Whether each round takes one line of the input, and nothing else takes any. */
  readsLines: boolean;
  /** Whether a round may be cut short. */
  continues: boolean;
  /** Whether it has a command that could do anything, such as `eval`. */
  isOpaque: boolean;
}

interface Within {
  /** How many loops lie between, and whether a function or a subshell does. */
  loops: number;
  isCalled: boolean;
  isApart: boolean;
}

/** These change no variable, and neither do the programs that are never run. */
const HARMLESS =
  /^(printf|echo|print|tput|stty|sleep|clear|reset|resize|:|true|false|wait|cd|test|\[|expr|seq|tr|head|tail|cat|wc|base64|xxd|python3?|node|perl)$/;
const READS_INPUT = /^(read|tput|tr|head|tail|cat|wc|base64|xxd|python3?|node|perl)$/;
const DECLARES = /^(local|declare|typeset|export|readonly|read)$/;
const RELATIONS: Record<string, string> = {
  '-lt': '<',
  '-le': '<=',
  '-gt': '>',
  '-ge': '>=',
  '-eq': '==',
  '-ne': '!=',
};
const OPPOSITES: Record<string, string> = {
  '<': '>=',
  '<=': '>',
  '>': '<=',
  '>=': '<',
  '==': '!=',
  '!=': '==',
};
const SUM = /^\w+="?(\$\(\([^()]*\)\)|\$\(expr [^()]*\)|`expr [^`]*`)"?$/;
const ASSIGNS = /^([-+*/%&|^]|<<|>>|\*\*)?=$/;

export function surveyOf(loop: LoopNode, shell: Shell): Survey {
  const survey: Survey = {
    changes: new Map(),
    limits: [],
    jumps: false,
    readsLines: false,
    continues: false,
    isOpaque: false,
  };
  const called = new Set<SyntaxNode>();
  let readers = 0;

  function change(target: string, text: string, { loops, isCalled, isApart }: Within): void {
    const name = /^\$?([a-z_]\w*)(\[.*\])?$/i.exec(target)?.[1];
    if (!name) return void (survey.isOpaque = true);
    const isOnce = loops === 0 && !isCalled && !isApart && !survey.changes.has(name);
    survey.changes.set(name, isOnce ? strideOf(name, text) : null);
  }

  function visitCommand({ name, args, prefix }: Command, within: Within): void {
    if (!name) return;
    const { text } = name;
    const body = shell.functions.get(text);
    if (READS_INPUT.test(text)) readers++;
    // Such an assignment lasts for one command.
    for (const item of prefix) if (item.type === 'Assignment') change(item.name, '', within);
    if (body) {
      // The tests are taken at their word, so no function may stand in for one.
      survey.isOpaque ||= HARMLESS.test(text) || DECLARES.test(text);
      if (!called.has(body))
        visit((called.add(body), body), { loops: 0, isCalled: true, isApart: false });
    } else if (/^(break|continue|return|exit)$/.test(text)) {
      const isOwn = /^[bc]/.test(text) && args.length === 0;
      const isCaught = (isOwn && within.loops > 0) || (text === 'return' && within.isCalled);
      if (isCaught || within.isApart) return;
      if (isOwn && text === 'continue') survey.continues = true;
      else survey.jumps = true;
    } else if (text === 'let') {
      for (const arg of args) {
        const source = arg.type === 'Word' ? arg.value : arg.text;
        const node = parse(`((${source}))`).commands[0]?.command;
        if (node?.type === 'ArithmeticCommand' && /^[^$`]*$/.test(source)) visit(node, within);
        else survey.isOpaque = true;
      }
    } else if (DECLARES.test(text)) {
      if (text === 'read') change('REPLY', '', within);
      for (const arg of args) {
        if (!/^-[rsx]+$/.test(arg.text))
          change(arg.type === 'Word' ? arg.text : arg.name, '', within);
      }
    } else if (text === 'printf') {
      const [first, target] = args;
      if (first?.text === '-v') change(target?.text.replace('$', '?') ?? '', '', within);
      // Only a format is known not to expand to -v.
      else if (target && !/^["']?[^-$`{"'\\]|^("|\$?')\\|%/.test(first.text))
        survey.isOpaque = true;
    } else if (!HARMLESS.test(text)) survey.isOpaque = true;
  }

  /** Notes `CONDITION && break` and the like as a limit. That branch is then never taken before it. */
  function isLimited(
    condition: SyntaxNode,
    branch: SyntaxNode,
    when: boolean,
    within: Within,
  ): boolean {
    const isOwn = within.loops === 0 && !within.isCalled && !within.isApart;
    const limit = isOwn && leaves(branch) ? limitOf(condition, !when) : null;
    if (limit) survey.limits.push(limit);
    return limit !== null;
  }

  function visit(node: SyntaxNode, within: Within): void {
    let inner = within;
    switch (node.type) {
      case 'Command':
        visitCommand(node, within);
        if (node.name?.text === 'let') return;
        break;
      case 'Assignment':
        change(node.name, SUM.test(node.text) ? node.text : '', within);
        break;
      case 'ArithmeticBinary':
        if (ASSIGNS.test(node.operator)) change(textOf(node.left), textOf(node), within);
        break;
      case 'ArithmeticWord':
        // A variable's value is read as arithmetic too, and may assign.
        survey.isOpaque ||= /=|\+\+|--/.test(
          shell.variables.get(node.value.replace('$', ''))?.[0] ?? '',
        );
        break;
      case 'ArithmeticUnary':
        if (node.operator.length === 2) change(textOf(node.operand), textOf(node), within);
        break;
      case 'ParameterExpansion':
        if (node.operation?.operator.endsWith('='))
          change(node.prefix ? '' : node.parameter, '', within);
        break;
      case 'Function':
        survey.isOpaque = true;
        break;
      case 'If':
        if (node.elif.length > 0 || node.else) break;
        if (isLimited(node.clause, node.then, true, within)) return;
        break;
      case 'AndOr': {
        const [condition, branch, more] = node.commands;
        if (!more && isLimited(condition, branch, node.operators[0] === '&&', within)) return;
        break;
      }
      case 'For':
      case 'ArithmeticFor':
      case 'While':
        if (node.type === 'For') change(node.name.value, '', within);
        inner = { ...within, loops: within.loops + 1 };
        break;
      case 'Subshell':
      case 'CommandExpansion':
      case 'ArithmeticCommandExpansion':
        inner = { ...within, isApart: true };
    }
    forEachChild(node, (child) => visit(child, inner));
  }

  const own = { loops: 0, isCalled: false, isApart: false };
  if (loop.type === 'For') change(loop.name.value, '', own);
  const repeated = loop.type === 'ArithmeticFor' ? [loop.test, loop.update] : [];
  for (const node of [...repeated, loop.type === 'While' ? loop.clause : undefined, loop.body])
    if (node) visit(node, own);
  const test = loop.type === 'While' ? soleCommand(loop.clause) : repeated[0];
  const goesOnIf = loop.type !== 'While' || loop.kind === 'while';
  const name =
    test?.type === 'Command' && test.redirects.length === 0 ? test.name?.text : undefined;
  const alwaysGoesOn = (goesOnIf ? /^(true|:)$/ : /^false$/).test(name ?? '');
  if (test && !alwaysGoesOn) {
    const limit = limitOf(test, goesOnIf);
    if (limit) survey.limits.push(limit);
    else if (goesOnIf && name === 'read' && readers === 1) survey.readsLines = true;
    else survey.jumps = true;
  }
  return survey;
}

export function hasJump(node: SyntaxNode): boolean {
  let found = node.type === 'Command' && /^(break|exit|return)$/.test(node.name?.text ?? '');
  forEachChild(node, (child) => (found ||= hasJump(child)));
  return found;
}

/** The one command of a list of one. */
function soleCommand(node: SyntaxNode): SyntaxNode {
  return node.type === 'CompoundList' && node.commands.length === 1
    ? node.commands[0].command
    : node;
}

function leaves(node: SyntaxNode): boolean {
  const last = node.type === 'CompoundList' ? node.commands.at(-1)?.command : node;
  return last?.type === 'Command' && /^(break|exit|return)$/.test(last.name?.text ?? '');
}

/** For a comparison of a variable with something: that it holds, or else that it fails. */
function limitOf(condition: SyntaxNode, holds: boolean): Limit | null {
  let node = soleCommand(condition);
  if (node.type === 'TestCommand' || node.type === 'ArithmeticCommand')
    node = node.expression ?? node;
  let words: (string | undefined)[] = [];
  if (node.type === 'ArithmeticBinary') {
    words = [textOf(node.left), node.operator, textOf(node.right)];
  } else if (node.type === 'TestBinary') {
    words = [node.left.text, RELATIONS[node.operator], node.right.text];
  } else if (node.type === 'Command' && node.prefix.length === 0) {
    const [name, left, operator, right, ...rest] = [node.name, ...node.args].map(
      (word) => word?.text,
    );
    const isTest = rest.join() === (name === '[' ? ']' : name === 'test' ? '' : null);
    // Unlike arithmetic, test reads 010 as ten.
    if (isTest && !/^"?0\d/.test(right ?? '')) words = [left, RELATIONS[operator ?? ''], right];
  }
  const [counter = '', relation = '', bound = ''] = words.map((word) =>
    word?.replace(/"|\$(?=[a-z_]|\(\()|\$\{([a-z_]\w*)\}/gi, '$1'),
  );
  const isPlain =
    /^[a-z_]\w*$/i.test(counter) && /^[\w ()*/%+-]+$/.test(bound) && !/\+ *\+|- *-/.test(bound);
  if (!isPlain || !Object.hasOwn(OPPOSITES, relation)) return null;
  return { counter, relation: holds ? relation : OPPOSITES[relation], bound };
}

/** What `i++`, `i -= 2`, `i=$((i + 1))` and the like add. */
function strideOf(name: string, text: string): number | null {
  const bare = text.replace(/expr |[\s$"`(){}]/g, '');
  const forms = `^(?:([-+])\\1${name}|${name}(?:([-+])\\2|([-+])=([1-9]\\d*)|=${name}([-+])([1-9]\\d*)))$`;
  const [sign, amount = '1'] = new RegExp(forms).exec(bare)?.slice(1).filter(Boolean) ?? [];
  return sign ? Number(sign + amount) : null;
}

/** Anything but words and operators becomes a `?`. */
export function textOf(node: ArithmeticExpression | undefined): string {
  switch (node?.type) {
    case 'ArithmeticWord':
      return node.value;
    case 'ArithmeticGroup':
      return `(${textOf(node.expression)})`;
    case 'ArithmeticBinary':
      return `${textOf(node.left)} ${node.operator} ${textOf(node.right)}`;
    case 'ArithmeticUnary':
      return node.prefix
        ? node.operator + textOf(node.operand)
        : textOf(node.operand) + node.operator;
  }
  return '?';
}

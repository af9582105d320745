// The values of expressions.
import { excerpt } from '../../script/language.ts';
import { checkLength } from '../byte-text.ts';
import { Unreadable } from '../errors.ts';
import type { Sink } from '../sink.ts';
import { callOutside, isSilent, outsideValue, plainName, PRINTS } from './effects.ts';
import { formatPercent, formatSpec } from './format.ts';
import { callMethod } from './methods.ts';
import { binary, cast, unary } from './operators.ts';
import type { Argument, Expression, Language } from './syntax.ts';
import {
  callableOf,
  float,
  isTrue,
  itemsOf,
  numberOf,
  Outside,
  show,
  stringOf,
  wrong,
  type Callable,
  type Host,
  type Named,
  type Value,
} from './values.ts';

type Of<K> = Extract<Expression, { kind: K }>;

export interface Scope {
  names: Named;
  parent?: Scope;
}

export abstract class Evaluator implements Host {
  readonly language: Language;
  readonly sink: Sink;
  protected scope: Scope = { names: new Map() };
  /** Once the program feeds an emulator, what it prints goes to another screen. */
  protected hasEmulator = false;

  abstract print(text: string): void;
  abstract feed(text: string): void;
  abstract later(callback: Callable, ms: number): void;
  protected abstract closure(definition: Of<'function'>): Callable;

  constructor(language: Language, sink: Sink) {
    this.language = language;
    this.sink = sink;
  }

  private scopeOf(name: string): Scope | undefined {
    let scope: Scope | undefined = this.scope;
    while (scope && !scope.names.has(name)) scope = scope.parent;
    return scope;
  }

  lookUp(name: string): Value {
    const scope = this.scopeOf(name);
    return scope ? (scope.names.get(name) ?? null) : outsideValue(name, this);
  }

  protected within<T>(parent: Scope, run: () => T): T {
    const { scope } = this;
    this.scope = { names: new Map(), parent };
    try {
      return run();
    } finally {
      this.scope = scope;
    }
  }

  protected evaluate(node: Expression): Value {
    this.sink.spend(0.125);
    switch (node.kind) {
      case 'literal':
        return node.value;
      case 'float':
        return float(node.value, this);
      case 'name':
        return this.lookUp(node.name);
      case 'list':
        return this.evaluateAll(node.items.map((value) => ({ value })))[0];
      case 'record':
        return this.evaluateAll(node.fields)[1];
      case 'template':
        return node.parts.reduce((text, { value, spec }) => {
          const part = this.evaluate(value);
          const more = spec
            ? formatSpec(part, stringOf(this.evaluate(spec)), this)
            : show(part, this);
          checkLength(text.length + more.length);
          return text + more;
        }, '');
      case 'member':
        return this.member(this.evaluate(node.of), node.name);
      case 'index':
        return this.element(this.evaluate(node.of), this.evaluate(node.at));
      case 'slice': {
        const of = this.evaluate(node.of);
        const [from, to] = [node.from, node.to].map((end) => end && numberOf(this.evaluate(end)));
        const items = itemsOf(of, this).slice(from, to);
        return typeof of === 'string' ? items.join('') : items;
      }
      case 'call':
        return this.call(node);
      case 'cast':
        return cast(node.type, this.evaluate(node.of), this);
      case 'unary':
        return unary(node.operator, this.evaluate(node.of), this);
      case 'binary': {
        const left = this.evaluate(node.left);
        if (node.operator === '??') return left ?? this.evaluate(node.right);
        if (node.operator !== '&&' && node.operator !== '||')
          return binary(node.operator, left, this.evaluate(node.right), this);
        return isTrue(left, this) === (node.operator === '&&') ? this.evaluate(node.right) : left;
      }
      case 'choice':
        return this.evaluate(isTrue(this.evaluate(node.test), this) ? node.yes : node.no);
      case 'assign':
        return this.assignment(node);
      case 'function':
        return this.closure(node);
      case 'each':
        return this.within(this.scope, () =>
          itemsOf(this.evaluate(node.over), this).flatMap((item) => {
            this.store(node.target, item, true);
            return !node.test || isTrue(this.evaluate(node.test), this)
              ? [this.evaluate(node.value)]
              : [];
          }),
        );
      case 'spread':
        throw new Unreadable('cannot read a spread here');
    }
  }

  private evaluateAll(args: Argument[]): [Value[], Named] {
    let values: Value[] = [];
    const named: Named = new Map();
    for (const { name, value } of args) {
      if (value.kind === 'spread') values = values.concat(itemsOf(this.evaluate(value.of), this));
      else if (name === undefined) values.push(this.evaluate(value));
      else named.set(name, this.evaluate(value));
    }
    return [values, named];
  }

  private member(of: Value, name: string): Value {
    if (of instanceof Outside) return outsideValue(`${of.path}.${name}`, this);
    if (of instanceof Map) return this.element(of, name);
    if (typeof of === 'string' || Array.isArray(of)) {
      if (name === 'length') return of.length;
      // Python's terminal size is a pair with names.
      if (name === 'columns' || name === 'lines') return of[name === 'columns' ? 0 : 1];
    }
    throw new Unreadable(`cannot read the property ${excerpt(name)}`);
  }

  private element(of: Value, at: Value): Value {
    const isSequence = Array.isArray(of) || typeof of === 'string';
    if (!isSequence && !(of instanceof Map)) throw wrong(of, 'a list');
    const items = typeof of === 'string' && this.language === 'python' ? itemsOf(of, this) : of;
    const found = items instanceof Map ? items.get(show(at, this)) : items.at(numberOf(at));
    if (found !== undefined) return found;
    if (this.language === 'c' && typeof of === 'string' && at === of.length) return 0;
    throw new Unreadable(`there is no element ${excerpt(show(at, this))}`);
  }

  private assignment({ target, value, declares, postfix }: Of<'assign'>): Value {
    const before = postfix ? this.evaluate(target) : null;
    let result: Value = new Outside(
      target.kind === 'name' ? `the value of ${target.name}` : 'a value',
    );
    try {
      result = this.evaluate(value);
    } finally {
      this.store(target, result, declares ?? false);
    }
    return postfix ? before : result;
  }

  protected store(target: Expression, value: Value, declares: boolean): void {
    if (target.kind === 'name') {
      const isLocal = declares || this.language === 'python';
      (isLocal ? this.scope : (this.scopeOf(target.name) ?? this.scope)).names.set(
        target.name,
        value,
      );
    } else if (target.kind === 'list') {
      const isOpaque = value instanceof Outside || value === null;
      target.items.forEach((item, index) => {
        this.store(item, isOpaque ? value : this.element(value, index), declares);
      });
    } else if (target.kind === 'record') {
      for (const { name = '', value: field } of target.fields)
        this.store(field, this.member(value, name), declares);
    } else if (target.kind === 'member' && target.name === 'activeVersion') {
      // xterm.js's choice of widths is no part of what it is sent.
    } else if (target.kind !== 'literal')
      throw new Unreadable('cannot read an assignment to a part of something');
  }

  private call({ callee, args }: Of<'call'>): Value {
    const self = callee.kind === 'member' ? this.evaluate(callee.of) : undefined;
    if (self instanceof Map && callee.kind === 'member' && this.language === 'python') {
      const all = { items: self.entries(), keys: self.keys(), values: self.values() };
      if (Object.hasOwn(all, callee.name)) return [...all[callee.name as keyof typeof all]];
    }
    if (
      callee.kind === 'member' &&
      self !== undefined &&
      !(self instanceof Outside || self instanceof Map)
    ) {
      const [values, named] = this.evaluateAll(args);
      if (typeof self !== 'string' || !/^push(_str)?$/.test(callee.name))
        return callMethod(self, callee.name, values, named, this);
      this.store(callee.of, binary('+', self, values[0], this), false);
      return null;
    }
    const target =
      callee.kind === 'member' && self ? this.member(self, callee.name) : this.evaluate(callee);
    if (!(target instanceof Outside)) return callableOf(target)(...this.evaluateAll(args));

    const name = plainName(target.path);
    if (isSilent(name)) return /^(assert|expect|chai)/.test(name) ? target : null;
    if (this.hasEmulator && PRINTS.has(name)) {
      this.sink.remark('this is printed beside the emulator, not in it, and was left out');
      return null;
    }
    const [values, named] = this.evaluateAll(args);
    if (name !== 'sprintf' && name !== 'snprintf') return callOutside(target, values, named, this);
    const [format, ...rest] = values.slice(name === 'sprintf' ? 1 : 2);
    const text = formatPercent(stringOf(format), rest, this);
    this.store(args[0].value, text, false);
    return text.length;
  }
}

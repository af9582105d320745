// The part of six languages that reproductions use, as one small tree.

export type Language = 'python' | 'javascript' | 'c' | 'go' | 'rust' | 'powershell';

export interface Argument {
  name?: string;
  value: Expression;
}

export interface Parameter {
  name: string;
  fallback?: Expression;
  /** It takes all the arguments that are left. */
  rest?: boolean;
}

export type Expression =
  | { kind: 'literal'; value: string | number | boolean | null }
  | { kind: 'float'; value: number }
  | { kind: 'name'; name: string }
  | { kind: 'list'; items: Expression[] }
  | { kind: 'record'; fields: Argument[] }
  | { kind: 'template'; parts: { value: Expression; spec?: Expression }[] }
  | { kind: 'member'; of: Expression; name: string }
  | { kind: 'index'; of: Expression; at: Expression }
  | { kind: 'slice'; of: Expression; from?: Expression; to?: Expression }
  | { kind: 'call'; callee: Expression; args: Argument[] }
  | { kind: 'cast'; type: string; of: Expression }
  | { kind: 'spread'; of: Expression }
  | { kind: 'unary'; operator: string; of: Expression }
  | { kind: 'binary'; operator: string; left: Expression; right: Expression }
  | { kind: 'choice'; test: Expression; yes: Expression; no: Expression }
  /** `postfix` gives the old value; `declares` makes a variable of the innermost scope. */
  | { kind: 'assign'; target: Expression; value: Expression; declares?: boolean; postfix?: boolean }
  | { kind: 'function'; parameters: Parameter[]; body: Statement[] }
  | { kind: 'each'; value: Expression; target: Expression; over: Expression; test?: Expression };

export type Action =
  | { kind: 'expression' | 'return'; value: Expression }
  | { kind: 'break' | 'continue' }
  | { kind: 'define'; name: string; value: Expression }
  | { kind: 'block' | 'defer'; body: Statement[] }
  | { kind: 'if'; test: Expression; yes: Statement[]; no: Statement[] }
  | { kind: 'each'; target: Expression; over: Expression; body: Statement[] }
  | { kind: 'loop'; start: Statement[]; test?: Expression; step: Statement[]; body: Statement[] }
  | { kind: 'unreadable'; reason: string };

export type Statement = Action & { line: number };

export const literal = (value: string | number | boolean | null): Expression => ({
  kind: 'literal',
  value,
});

export const named = (name: string): Expression => ({ kind: 'name', name });

export function callOf(name: string, ...values: Expression[]): Expression {
  return { kind: 'call', callee: named(name), args: values.map((value) => ({ value })) };
}

// The answering side of the bridge's protocol: nothing reaches a handler unchecked.
import { z } from 'zod';
import { CANCEL, type Failure } from './calls.ts';
import { check, OPERATIONS, type Checked, type OperationName } from './operations.ts';
import type { Replies } from './replies.ts';

export type Handlers<Names extends OperationName> = {
  [Name in Names]: (
    args: Checked<Name>,
    signal: AbortSignal,
  ) => Replies[Name] | Promise<Replies[Name]>;
};

const REQUEST = z.object({ id: z.int(), op: z.string(), args: z.unknown() });

/** One connection's requests that are not answered yet, by id. */
export type UnderWay = Map<number, AbortController>;

/**
 * The reply to a message. It is empty for a cancellation, and `null` if the message is malformed
 * and its connection should be closed.
 */
export async function answer(
  message: string,
  handlers: Partial<Handlers<OperationName>>,
  underWay?: UnderWay,
): Promise<string | null> {
  const request = parseJson(REQUEST, message);
  if (!request) return null;
  if (underWay && request.op === CANCEL) {
    underWay.get(request.id)?.abort();
    return '';
  }
  const op = request.op as OperationName;
  const controller = new AbortController();
  underWay?.set(request.id, controller);
  const reply = await outcome(() => {
    const handler = Object.hasOwn(handlers, op) ? handlers[op] : undefined;
    if (!handler) throw new Error(`there is no operation ${JSON.stringify(op)}`);
    return handler(check(OPERATIONS[op], request.args) as never, controller.signal);
  });
  underWay?.delete(request.id);
  return JSON.stringify({ id: request.id, reply });
}

export async function outcome(
  work: () => object | Promise<object>,
): Promise<{ ok: true } | Failure> {
  try {
    return { ok: true, ...(await work()) };
  } catch (error) {
    return { ok: false, error: error instanceof Error ? error.message : String(error) };
  }
}

export function parseJson<Schema extends z.ZodType>(
  schema: Schema,
  text: string,
): z.output<Schema> | null {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return null;
  }
}

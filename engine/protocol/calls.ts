// The calling side of the bridge's protocol, for any transport that carries lines of JSON.
import type { Arguments, OperationName } from './operations.ts';
import type { Replies } from './replies.ts';

export const MESSAGE_LIMIT = 4 * 1024 * 1024;
export const MESSAGE_TOO_LARGE = 'the message is larger than the limit of 4 MiB';

/** Where the page finds the bridge, and the WebSocket protocol that it asks for. */
export const BRIDGE_PATH = '/bridge';
export const BRIDGE_PROTOCOL = 'vtlab.1';

/** In place of an operation, this cancels the request with the same id. It gets no answer. */
export const CANCEL = 'cancel';

export type Reply<Name extends OperationName> = { ok: true } & Replies[Name];
export type Failure = { ok: false; error: string };

export type Call = <Name extends OperationName>(
  op: Name,
  args: Arguments<Name>,
  /** Stops a wait, which then fails. */
  signal?: AbortSignal,
) => Promise<Reply<Name>>;

/** An operation that was understood and turned down. The command exits 1 for it. */
export class Refusal extends Error {}

interface PendingRequest {
  resolve: (reply: never) => void;
  reject: (error: Error) => void;
}

/** Matches replies to pending requests, for the page, the command and MCP alike. */
export class Calls {
  readonly #pending = new Map<number, PendingRequest>();
  #lastId = 0;
  #endedBy: Error | null = null;

  constructor(private readonly send: (message: string) => void) {}

  readonly call: Call = (op, args, signal) =>
    new Promise((resolve, reject) => {
      if (this.#endedBy) throw this.#endedBy;
      if (signal?.aborted) throw signal.reason;
      const id = ++this.#lastId;
      const message = JSON.stringify({ id, op, args });
      if (new TextEncoder().encode(message).length > MESSAGE_LIMIT) {
        throw new Refusal(MESSAGE_TOO_LARGE);
      }
      this.#pending.set(id, { resolve, reject });
      this.send(message);
      signal?.addEventListener('abort', () => {
        if (this.#pending.has(id)) this.send(JSON.stringify({ id, op: CANCEL, args: {} }));
      });
    });

  receive(message: string): void {
    const { id, reply } = JSON.parse(message) as { id: number; reply: { ok: true } | Failure };
    const request = this.#pending.get(id);
    this.#pending.delete(id);
    if (reply.ok) request?.resolve(reply as never);
    else request?.reject(new Refusal(reply.error));
  }

  /** Fails every pending call, and every later one. */
  end(error: Error): void {
    this.#endedBy = error;
    for (const { reject } of this.#pending.values()) reject(error);
    this.#pending.clear();
  }
}

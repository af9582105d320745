// The calling side of the bridge's protocol, for any transport that carries lines of JSON.
import type { Arguments, OperationName } from './operations.ts';
import type { Replies } from './replies.ts';

export const MESSAGE_LIMIT = 4 * 1024 * 1024;
export const MESSAGE_TOO_LARGE = 'the message is larger than the limit of 4 MiB';

/** Where the page finds the bridge, and the WebSocket protocol that it asks for. */
export const BRIDGE_PATH = '/bridge';
export const BRIDGE_PROTOCOL = 'vtlab.1';

export type Reply<Name extends OperationName> = { ok: true } & Replies[Name];
export type Failure = { ok: false; error: string };

export type Call = <Name extends OperationName>(
  op: Name,
  args: Arguments<Name>,
) => Promise<Reply<Name>>;

/** An operation that was understood and turned down. The command exits 1 for it. */
export class Refusal extends Error {}

interface Waiting {
  resolve: (reply: never) => void;
  reject: (error: Error) => void;
}

/** Matches replies to the requests that are waiting for them. */
export class Calls {
  readonly #waiting = new Map<number, Waiting>();
  readonly #send: (message: string) => void;
  #lastId = 0;
  #endedBy: Error | null = null;

  constructor(send: (message: string) => void) {
    this.#send = send;
  }

  readonly call: Call = (op, args) =>
    new Promise((resolve, reject) => {
      if (this.#endedBy) throw this.#endedBy;
      const id = ++this.#lastId;
      const message = JSON.stringify({ id, op, args });
      if (new TextEncoder().encode(message).length > MESSAGE_LIMIT) {
        throw new Refusal(MESSAGE_TOO_LARGE);
      }
      this.#waiting.set(id, { resolve, reject });
      this.#send(message);
    });

  receive(message: string): void {
    const { id, reply } = JSON.parse(message) as { id: number; reply: { ok: true } | Failure };
    const waiting = this.#waiting.get(id);
    this.#waiting.delete(id);
    if (reply.ok) waiting?.resolve(reply as never);
    else waiting?.reject(new Refusal(reply.error));
  }

  /** Fails every call that is waiting, and every later one. */
  end(error: Error): void {
    this.#endedBy = error;
    for (const { reject } of this.#waiting.values()) reject(error);
    this.#waiting.clear();
  }
}

// The page's connection to the bridge. It connects when first asked, and by itself after a loss.
import { BRIDGE_PATH, BRIDGE_PROTOCOL, Calls } from '../../engine/light.ts';
import type { Call } from '../../engine/protocol/index.ts';
import { bridgeToken } from '../state/token.svelte.ts';
import { pageId } from './tab.ts';

/** `absent`: the page has no token. `refused`: a bridge is there, and the token is not its own. */
export type BridgeStatus = 'absent' | 'connecting' | 'connected' | 'lost' | 'refused';

/** What to do about each status in which no call can be made. */
export const BRIDGE_ADVICE = {
  absent:
    'This page has no bridge. Start one with "vtlab serve", and open the address that it prints.',
  lost: 'The bridge has stopped, or is out of reach. Start it again with "vtlab serve", and open the address that it prints.',
  refused: 'The bridge does not know this page. Open the whole address that "vtlab serve" printed.',
};

const UPGRADE_REQUIRED = 426;
const RETRY_MS = 500;

class Bridge {
  status: BridgeStatus = $state(bridgeToken() ? 'connecting' : 'absent');
  #calls: Promise<Calls | null> | null = null;
  #refusedToken: string | null = null;
  #retryTimer = 0;
  #waiting: (() => void)[] = [];

  /** Rejects with the bridge's reason, or with advice on how to get a bridge. */
  readonly call: Call = async (op, args) => {
    const calls = await this.#open();
    if (calls) return calls.call(op, args);
    throw new Error(this.advice);
  };

  /** Why no call can be made just now. */
  get advice(): string {
    const { status } = this;
    if (status !== 'connecting' && status !== 'connected') return BRIDGE_ADVICE[status];
    return 'The connection to the bridge broke, and is being made again.';
  }

  /** Settles when calls can be made, however long that takes. */
  async whenConnected(): Promise<void> {
    if (this.status !== 'connected') await new Promise<void>((go) => this.#waiting.push(go));
  }

  /** Whether calls can be made. */
  async connect(): Promise<boolean> {
    return (await this.#open()) !== null;
  }

  #open(): Promise<Calls | null> {
    const token = bridgeToken();
    if (!token) return Promise.resolve(null);
    this.#calls ??= new Promise((resolve) => {
      const url = `ws://${location.host}${BRIDGE_PATH}?page=${pageId()}`;
      // The token goes as a subprotocol, which keeps it out of any URL that might be logged.
      const socket = new WebSocket(url, [BRIDGE_PROTOCOL, encodeURIComponent(token)]);
      const calls = new Calls((message) => socket.send(message));
      socket.onopen = (): void => {
        this.status = 'connected';
        resolve(calls);
        for (const go of this.#waiting.splice(0)) go();
      };
      socket.onmessage = ({ data }: MessageEvent<string>): void => calls.receive(data);
      socket.onclose = async (): Promise<void> => {
        const wasOpen = this.status === 'connected';
        if (wasOpen) this.status = 'connecting';
        if (!(await bridgeIsThere())) this.status = 'lost';
        else if (!wasOpen) [this.status, this.#refusedToken] = ['refused', token];
        this.#calls = null;
        calls.end(new Error(this.advice));
        resolve(null);
        this.#retrySoon();
      };
    });
    return this.#calls;
  }

  /** Polls the bridge to keep `status` current, and notices a new token in the address. */
  #retrySoon(): void {
    clearTimeout(this.#retryTimer);
    this.#retryTimer = window.setTimeout(async () => {
      const isThere = await bridgeIsThere();
      if (this.#calls) return;
      if (isThere && (this.status !== 'refused' || bridgeToken() !== this.#refusedToken)) {
        return void this.#open();
      }
      if (!isThere) this.status = 'lost';
      this.#retrySoon();
    }, RETRY_MS);
  }
}

/** A browser does not say why a WebSocket failed, so this asks over HTTP. */
async function bridgeIsThere(): Promise<boolean> {
  const response = await fetch(BRIDGE_PATH, { cache: 'no-store' }).catch(() => null);
  return response?.status === UPGRADE_REQUIRED;
}

export const bridge = new Bridge();

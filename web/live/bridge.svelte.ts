// The page's connection to the bridge. It connects when first asked, and again after a loss.
import { BRIDGE_PATH, BRIDGE_PROTOCOL, Calls, type Call } from '../../engine/lab/driver/calls.ts';
import { bridgeToken } from '../state/token.svelte.ts';
import { pageId } from './tab.ts';

/** `absent`: the page has no token. `refused`: a bridge is there, and the token is not its own. */
export type BridgeStatus = 'absent' | 'connecting' | 'connected' | 'lost' | 'refused';

/** What to do about each status in which no call can be made. */
export const BRIDGE_ADVICE = {
  absent:
    'This page has no bridge. Start one with "vtlab serve", and open the address that it prints.',
  lost: 'The bridge has stopped. Start it again with "vtlab serve", and open the address that it prints.',
  refused: 'The bridge does not know this page. Open the whole address that "vtlab serve" printed.',
};

const UPGRADE_REQUIRED = 426;

class Bridge {
  status: BridgeStatus = $state(bridgeToken() ? 'connecting' : 'absent');
  #calls: Promise<Calls | null> | null = null;

  /** Rejects with the bridge's reason, or with advice on how to get a bridge. */
  readonly call: Call = async (op, args) => {
    const calls = await this.#open();
    if (calls) return calls.call(op, args);
    throw new Error(BRIDGE_ADVICE[this.status as keyof typeof BRIDGE_ADVICE] ?? BRIDGE_ADVICE.lost);
  };

  /** Whether calls can be made. */
  async connect(): Promise<boolean> {
    return (await this.#open()) !== null;
  }

  #open(): Promise<Calls | null> {
    const token = bridgeToken();
    if (!token) return Promise.resolve(null);
    this.#calls ??= new Promise((resolve) => {
      const url = `ws://${location.host}${BRIDGE_PATH}?page=${pageId()}`;
      // As a protocol, the token is in no address that could be logged.
      const socket = new WebSocket(url, [BRIDGE_PROTOCOL, encodeURIComponent(token)]);
      const calls = new Calls((message) => socket.send(message));
      socket.onopen = (): void => {
        this.status = 'connected';
        resolve(calls);
      };
      socket.onmessage = ({ data }: MessageEvent<string>): void => calls.receive(data);
      socket.onclose = async (): Promise<void> => {
        const refused = this.status !== 'connected' && (await bridgeIsThere());
        this.status = refused ? 'refused' : 'lost';
        this.#calls = null;
        calls.end(new Error(BRIDGE_ADVICE.lost));
        resolve(null);
      };
    });
    return this.#calls;
  }
}

/** A browser does not say why a WebSocket failed, so this asks over HTTP. */
async function bridgeIsThere(): Promise<boolean> {
  const response = await fetch(BRIDGE_PATH, { cache: 'no-store' }).catch(() => null);
  return response?.status === UPGRADE_REQUIRED;
}

export const bridge = new Bridge();

// A link that opens in a new tab has no token, so it borrows one from a tab of the same origin.
// The token is never put in localStorage, where it would outlive the bridge.
import { bridgeToken, setBridgeToken } from '../state/token.svelte.ts';

type Message = { asks: true } | { token: string };

async function canConnect(): Promise<boolean> {
  return (await import('./bridge.svelte.ts')).bridge.connect();
}

export function lendAndBorrowToken(): void {
  // Another site may have put this page in a frame, to make the user click in it.
  if (window.top !== window) return;
  const channel = new BroadcastChannel('vtlab:token');
  channel.onmessage = async ({ data }: MessageEvent<Message>): Promise<void> => {
    const own = bridgeToken();
    if ('asks' in data) {
      // A tab of an earlier run has a token that no longer works, and keeps quiet.
      if (own && (await canConnect())) channel.postMessage({ token: own } satisfies Message);
    } else if (!own) {
      setBridgeToken(data.token);
      await canConnect();
    }
  };
  if (!bridgeToken()) channel.postMessage({ asks: true } satisfies Message);
}

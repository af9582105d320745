// One peer for the Compare view. It is ended if it hangs or crashes.
import type { PeerName } from '../engine/lab/compare/backend.ts';
import { answer, type Request } from '../engine/lab/compare/remote.ts';
import { openPeer } from '../engine/peers/index.ts';

// Ghostty logs each sequence that it does not know.
console.log = (): void => {};

let opened: ReturnType<typeof openPeer> | undefined;

onmessage = async ({ data }: MessageEvent<Request & { peer: PeerName }>): Promise<void> => {
  opened ??= openPeer(data.peer);
  postMessage(await answer(opened, data));
};

// Keeps one whole build in a cache, so that the lab opens offline after one visit.

/** Filled in by scripts/vite/offline.ts. */
declare const BUILD: { id: string; files: string[] };

// TypeScript's worker library cannot be loaded beside the DOM's, so here is the little we use.
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const SLOW_NETWORK_MS = 4000;
const { scope } = worker.registration;
// Copies of the lab under other paths of this host have caches of their own.
const prefix = `vtlab ${scope} `;
const cacheName = prefix + BUILD.id;
const page = `${scope}index.html`;
const files = new Set(BUILD.files.map((file) => scope + file));

async function storeBuild(): Promise<void> {
  const cache = await caches.open(cacheName);
  // Many hosts redirect index.html to its folder, and a redirected answer cannot open a page.
  const urls = [...files].map((url) => (url === page ? scope : url));
  await cache.addAll(urls.map((url) => new Request(url, { cache: 'no-cache' })));
  await worker.skipWaiting();
}

async function dropOlderBuilds(): Promise<void> {
  const older = (await caches.keys()).filter((key) => key.startsWith(prefix) && key !== cacheName);
  await Promise.all(older.map((key) => caches.delete(key)));
  await worker.clients.claim();
}

function stored(url: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName, ignoreVary: true });
}

/** The page comes from the network where there is one, so a new build shows at the next visit. */
async function openPage(request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: 'no-cache' });
  const slow = new Promise<undefined>((resolve) => setTimeout(resolve, SLOW_NETWORK_MS));
  const answer = await Promise.race([fresh, slow]).catch(() => undefined);
  if (answer && answer.status < 500) return answer;
  return (await stored(scope)) ?? fresh;
}

worker.addEventListener('install', (event) => event.waitUntil(storeBuild()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOlderBuilds()));
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET') return;
  const url = request.url.replace(/[?#].*/, '');
  if (url === scope || url === page) event.respondWith(openPage(request));
  else if (files.has(url)) event.respondWith(stored(url).then((hit) => hit ?? fetch(request)));
});

export {};

import { expose, type Endpoint } from 'comlink';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Supervisor, WorkerLost, type Supervision } from '../../engine/supervisor/index.ts';

const api = {
  double: (value: number) => value * 2,
  fail() {
    throw new Error('bad input');
  },
  forever: () => new Promise<never>(() => {}),
};

/** A worker on this thread, which can be made deaf as one is that hangs or has died. */
class FakeWorker extends EventTarget {
  deaf = false;
  terminate = vi.fn();
  readonly #inside = Object.assign(new EventTarget(), {
    postMessage: (data: unknown) => this.dispatchEvent(new MessageEvent('message', { data })),
  });

  constructor() {
    super();
    expose(api, this.#inside as Endpoint);
  }

  postMessage(data: unknown) {
    if (!this.deaf) this.#inside.dispatchEvent(new MessageEvent('message', { data }));
  }
}

function supervise({ deaf = false, ping = undefined as Supervision<typeof api>['ping'] } = {}) {
  const workers: FakeWorker[] = [];
  const onLost = vi.fn();
  const start = () => workers[workers.push(Object.assign(new FakeWorker(), { deaf })) - 1];
  const supervisor = new Supervisor<typeof api>({
    name: 'it',
    start,
    onLost,
    ping,
    timeoutMs: () => 1000,
  });
  const outcome = () =>
    supervisor.call((remote) => remote.forever()).catch((error: Error) => error);
  return { supervisor, workers, onLost, outcome };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it('keeps a worker whose call throws, or takes long while pings are answered', async () => {
  const { supervisor, workers, onLost, outcome } = supervise();
  await expect(supervisor.call((remote) => remote.fail())).rejects.toThrow('bad input');
  void outcome();
  await vi.advanceTimersByTimeAsync(100_000);
  expect(await supervisor.call((remote) => remote.double(2))).toBe(4);
  expect([workers.length, onLost.mock.calls]).toEqual([1, []]);
});

it('keeps a worker that answers its ping with an error', async () => {
  const { onLost, outcome } = supervise({ ping: (remote) => remote.fail() });
  void outcome();
  await vi.advanceTimersByTimeAsync(5000);
  expect(onLost).not.toHaveBeenCalled();
});

it('ends a silent worker, and starts another for the next call', async () => {
  const { supervisor, workers, onLost, outcome } = supervise();
  await supervisor.call((remote) => remote.double(1));
  workers[0].deaf = true;
  const lost = outcome();
  await vi.advanceTimersByTimeAsync(1500);
  expect(await lost).toEqual(new WorkerLost('it hung or crashed'));
  expect(workers[0].terminate).toHaveBeenCalledOnce();
  expect(await supervisor.call((remote) => remote.double(2))).toBe(4);
  // A late error of the first worker is not held against the second.
  workers[0].dispatchEvent(new Event('error'));
  expect([workers.length, onLost.mock.calls.length]).toEqual([2, 1]);
});

it('waits a minute for the first answer', async () => {
  const { onLost, outcome } = supervise({ deaf: true });
  void outcome();
  await vi.advanceTimersByTimeAsync(59_000);
  expect(onLost).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(2000);
  expect(onLost).toHaveBeenCalledOnce();
});

it.for([
  [undefined, 'it could not be loaded'],
  ['out of memory', 'it stopped: out of memory'],
])('tells of an error event whose message is %s', async ([message, expected]) => {
  const { workers, outcome } = supervise();
  const lost = outcome();
  const event = Object.assign(new Event('error', { cancelable: true }), { message });
  workers[0].dispatchEvent(event);
  expect(await lost).toEqual(new WorkerLost(expected));
  expect(event.defaultPrevented).toBe(true);
});

it('rejects pending and later calls once closed, and leaves nothing running', async () => {
  const { supervisor, workers, onLost, outcome } = supervise();
  const pending = outcome();
  await supervisor.close();
  expect([await pending, await outcome()]).toEqual(Array(2).fill(new WorkerLost('it was closed')));
  expect(workers[0].terminate).toHaveBeenCalledOnce();
  expect([workers.length, onLost.mock.calls, vi.getTimerCount()]).toEqual([1, [], 0]);
});

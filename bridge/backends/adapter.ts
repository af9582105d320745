// A backend in a process that reads a script on each line and answers with a line.
import type { Readable, Writable } from 'node:stream';
import {
  answerIn,
  checkBackendName,
  requestFor,
  unlessAborted,
  type Backend,
  type BackendEntry,
} from '../../engine/lab/compare/index.ts';
import { excerpt } from '../../engine/lab/script/index.ts';
import { startChild, type Child } from './scratch.ts';

const LONGEST_LINE = 64 << 20;

/** All three of the child's streams must be pipes. Its entry must be `oneAtATime`. */
export function adapterIn(child: Child): Backend {
  const stdin = child.process.stdin as Writable;
  const lines = linesOf(child.process.stdout as Readable);
  let [version, count] = ['', 0];
  return {
    get version() {
      return version;
    },
    async show(script, { signal } = {}) {
      count++;
      // A line too many would be taken for the answer to the next script.
      const refuseExtra = (): void => {
        const extra = lines.waiting();
        if (extra) throw new Error(`it printed a line that nothing asked for: ${excerpt(extra)}`);
      };
      refuseExtra();
      stdin.write(`${requestFor(script)}\n`);
      const line = await unlessAborted(signal, lines.next());
      if (line === undefined) {
        const how = await unlessAborted(
          signal,
          child.ended.catch(({ message }: Error) => message),
        );
        throw new Error(`before line ${count} of its output, ${how}`);
      }
      const { version: given = version, ...dump } = await answerIn(line, count, script);
      refuseExtra();
      version = given;
      return dump;
    },
    waitsFor: () => `line ${count} of its output did not come (is it flushed?)`,
    close: child.stop,
  };
}

/** `next` gives `undefined` at the end. Blank lines are passed over. */
function linesOf(stream: Readable): { next(): Promise<string | undefined>; waiting(): string } {
  const whole: string[] = [];
  let [partial, hasEnded, wake] = ['', false, (): void => {}];
  stream.setEncoding('utf8').on('data', (text: string) => {
    const [first, ...rest] = text.split('\n');
    const pieces = [partial + first, ...rest];
    partial = pieces.pop()!;
    whole.push(...pieces.filter((line) => line.trim() !== ''));
    if (partial.length > LONGEST_LINE || whole.length > 1) stream.pause();
    wake();
  });
  stream.on('close', () => ((hasEnded = true), wake()));
  return {
    waiting: () => whole[0] ?? partial.trim(),
    async next() {
      while (whole.length === 0 && !hasEnded) {
        if (partial.length > LONGEST_LINE) throw new Error('its line is past the limit of 64 MiB');
        await new Promise<void>((resolve) => (wake = resolve));
      }
      if (whole.length === 0 && partial.trim() !== '') [whole[0], partial] = [partial, ''];
      return whole.shift();
    },
  };
}

/** The user's own emulator, from `NAME=COMMAND`. It runs in their folder and environment. */
export function ownBackend(definition: string, taken: string[]): BackendEntry {
  const [, name, command] = /^([^=]*)=(.*\S.*)$/s.exec(definition) ?? [];
  if (!command) throw new Error('--backend takes NAME=COMMAND, such as mine="python3 adapter.py"');
  checkBackendName(name, taken);
  return {
    name,
    oneAtATime: true,
    open: async () => adapterIn(startChild(command, [], { stdio: 'pipe', shell: true })),
  };
}

import { type ProfileName, type Quirks, Terminal } from '../../terminal/index.ts';
import { evaluateCheck, type Outcome } from './evaluate.ts';
import { feed, scriptUpTo, type Receiver } from './feed.ts';
import { terminalOptions, type Check, type Position, type Script } from './script.ts';

export interface RunOptions {
  /** Stops here. A check that stands at this very point is still made. */
  until?: Position;
  /** Instead of the script's. */
  profile?: ProfileName;
  /** On top of the script's. */
  quirks?: Partial<Quirks>;
}

export interface CheckResult extends Outcome {
  type: 'expect' | 'goal';
  check: Check;
  offset: number;
  line?: number;
}

export interface Run {
  terminal: Terminal;
  /** What the terminal answered, in order; of a flood, the latest 10,000 or more. */
  replies: Uint8Array[];
  /** Each `@expect` at its point, then each `@goal` on the state at which the run stopped. */
  checks: CheckResult[];
}

const REPLIES_KEPT = 10_000;

export function runScript(script: Script, options: RunOptions = {}): Run {
  const replies: Uint8Array[] = [];
  const checks: CheckResult[] = [];
  let unchecked = 0;
  const terminal = new Terminal({
    ...terminalOptions(script),
    profile: options.profile ?? script.profile,
    quirks: { ...script.quirks, ...options.quirks },
    onReply(bytes: Uint8Array): void {
      if (replies.length === 2 * REPLIES_KEPT) replies.splice(0, REPLIES_KEPT);
      replies.push(bytes);
      unchecked++;
    },
  });

  let repliesChecked = false;
  const receiver: Receiver = {
    write(bytes) {
      if (repliesChecked) unchecked = 0;
      repliesChecked = false;
      terminal.write(bytes);
    },
    resize: (cols, rows) => terminal.resize(cols, rows),
  };
  feed(options.until ? scriptUpTo(script, options.until) : script, receiver, {
    split() {},
    marker() {},
    expect(event) {
      const isReply = event.check.what === 'reply';
      const fresh = isReply && unchecked > 0 ? replies.slice(-unchecked) : [];
      checks.push({ ...event, ...evaluateCheck(event.check, terminal, fresh) });
      repliesChecked ||= isReply;
    },
  });

  for (const event of script.events) {
    if (event.type !== 'goal') continue;
    checks.push({ ...event, ...evaluateCheck(event.check, terminal, replies) });
  }
  return { terminal, replies, checks };
}

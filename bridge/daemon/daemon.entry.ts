// The daemon's process. It prints one line for its launcher: empty on success, or else the error.
import { messageOf } from '../errors.ts';

process.stdout.on('error', () => 'the launcher has gone');
try {
  // Loaded here, so that a PTY library that is missing for this system is reported too.
  const { Daemon } = await import('./daemon.ts');
  const elected = await new Daemon().start();
  process.stdout.write('\n', () => elected || process.exit());
} catch (error) {
  process.stdout.write(`${messageOf(error).split('\n')[0]}\n`, () => process.exit(1));
}

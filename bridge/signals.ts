import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import { isatty } from 'node:tty';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

const STREAMS_ON_A_TTY = [0, 1, 2].filter(isatty);

/** At its exit Node restores the tty of each standard stream, and aborts if that has hung up. */
function closeLostTtys(): void {
  for (const fd of STREAMS_ON_A_TTY) if (!isatty(fd)) closeSync(fd);
}

function outliveHangUp(): void {
  process.off('exit', closeLostTtys).on('exit', closeLostTtys);
}

/** Calls `stop` on each signal that would end the process. Returns a function that stops listening. */
export function onStopSignal(stop: (signal: NodeJS.Signals) => void): () => void {
  const signals = process.platform === 'win32' ? STOP_SIGNALS.slice(0, 3) : STOP_SIGNALS;
  outliveHangUp();
  for (const signal of signals) process.on(signal, stop);
  return () => signals.forEach((signal) => process.off(signal, stop));
}

/** The exit status by which a shell reports death by this signal. */
export function statusForSignal(signal: NodeJS.Signals): number {
  return 128 + (constants.signals[signal] ?? Number(signal.slice('SIG'.length)));
}

export function signalName(number: number): NodeJS.Signals {
  const known = Object.entries(constants.signals).find(([, value]) => value === number);
  return (known?.[0] ?? `SIG${number}`) as NodeJS.Signals;
}

/** Makes these signals end the process through its exit handlers, which stop the terminals. */
export function exitOn(...signals: ('SIGINT' | 'SIGTERM' | 'SIGHUP')[]): void {
  outliveHangUp();
  for (const signal of signals) process.once(signal, () => process.exit(statusForSignal(signal)));
}

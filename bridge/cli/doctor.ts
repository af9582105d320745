import type { Command } from 'commander';
import { examine } from '../doctor.ts';
import { paint, printable, printJson, printPainted } from './output.ts';

export function define(command: Command): void {
  command.option('--json', 'print the findings as JSON').action(doctor);
}

export async function doctor({ json }: { json?: boolean }): Promise<void> {
  const pieces = await examine();
  if (pieces.some(({ ok, required }) => required && !ok)) process.exitCode = 1;
  if (json) return printJson({ ok: !process.exitCode, pieces });
  for (const { name, ok, required, detail, gives } of pieces) {
    const mark = ok ? paint('green', 'ok     ') : paint(required ? 'red' : 'yellow', 'missing');
    printPainted(`${mark}  ${paint('bold', name.padEnd(9))} ${printable(detail)}`);
    if (!ok) printPainted(`${' '.repeat(19)}${paint('dim', `It would give ${gives}.`)}`);
  }
}

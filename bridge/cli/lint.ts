import type { Command } from 'commander';
import { type Finding, lint } from '../../engine/lab/lint/index.ts';
import { Timeline } from '../../engine/lab/timeline/index.ts';
import { addInput, type InputOptions, loadScript } from './input.ts';
import { paint, print, printable, printJson, printPainted } from './output.ts';

function printFinding({ step, offset, rule, message, mend, count }: Finding): void {
  const place = paint('bold', `step ${step}, offset ${offset}:`);
  const times = count > 1 ? ` (${count} times)` : '';
  printPainted(`${place} ${printable(message + times)} ${paint('yellow', `[${rule}]`)}`);
  print(`  ${mend}`);
}

export function define(command: Command): void {
  addInput(command)
    .option('--json', 'print the findings as a JSON array')
    .action(async (file: string, options: InputOptions & { json?: boolean }) => {
      const findings = lint(Timeline.of(await loadScript(file, options)));
      if (options.json) printJson(findings);
      else if (findings.length === 0) print('No findings.');
      else findings.forEach(printFinding);
      if (findings.length > 0) process.exitCode = 1;
    });
}

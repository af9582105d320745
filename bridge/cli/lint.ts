import type { Command } from 'commander';
import { lint, LINT_COVERS, type Finding } from '../../engine/lab/lint/index.ts';
import { FEW_CHECKPOINTS, Timeline } from '../../engine/lab/timeline/index.ts';
import { paint, print, printable, printJson, printPainted } from './output.ts';
import { addInputAt, loadScript, type PositionOptions } from './position.ts';

function printFinding({ step, offset, rule, message, mend, count }: Finding): void {
  const place = paint('bold', `step ${step}, offset ${offset}:`);
  const times = count > 1 ? ` (${count} times)` : '';
  printPainted(`${place} ${printable(message + times)} ${paint('yellow', `[${rule}]`)}`);
  print(`  ${mend}`);
}

export function define(command: Command): void {
  addInputAt(command)
    .option('--json', 'print the findings as a JSON array')
    .action(async (file: string, options: PositionOptions & { json?: boolean }) => {
      const findings = lint(Timeline.of(await loadScript(file, options), FEW_CHECKPOINTS));
      if (options.json) printJson(findings);
      else if (findings.length === 0) print(`No findings.\n${LINT_COVERS}`);
      else findings.forEach(printFinding);
      if (findings.length > 0) process.exitCode = 1;
    });
}

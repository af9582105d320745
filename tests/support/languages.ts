// Runs a program in a real interpreter or compiler.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { needs } from './needs.ts';

/** The file's name, then each command. */
const WAYS = {
  shell: ['main.sh', 'bash main.sh'],
  printf: ['main.sh', 'sh main.sh'],
  python: ['main.py', 'python3 main.py'],
  javascript: ['main.cjs', 'node main.cjs'],
  c: ['main.c', 'cc -w -trigraphs main.c -o main', './main'],
  go: ['main.go', 'go run main.go'],
  rust: ['main.rs', 'rustc -Awarnings main.rs', './main'],
  perl: ['main.pl', 'perl main.pl'],
  powershell: ['main.ps1', 'pwsh -NoProfile -File run.ps1'],
};

export function runProgram(context, language: string, source: string): Buffer {
  const [file, ...commands] = WAYS[language];
  needs(context, commands[0].split(' ')[0]);
  const cwd = mkdtempSync(join(tmpdir(), 'vtlab-program-'));
  const env = {
    ...process.env,
    TERM: 'xterm-256color',
    LC_ALL: 'C.UTF-8',
    COLUMNS: '80',
    LINES: '24',
    POWERSHELL_TELEMETRY_OPTOUT: '1',
    POWERSHELL_UPDATECHECK: 'Off',
  };
  try {
    writeFileSync(join(cwd, file), source);
    // PowerShell strips sequences from what goes into a pipe unless it is told not to.
    writeFileSync(join(cwd, 'run.ps1'), "$PSStyle.OutputRendering = 'Ansi'; . ./main.ps1");
    const outputs = commands.map((command) => {
      const [program, ...args] = command.split(' ');
      return execFileSync(program, args, { cwd, env, stdio: 'pipe' });
    });
    return outputs.at(-1);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

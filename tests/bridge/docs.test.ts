// The docs as a reader uses them: their links, their commands, and the guide to a bug report.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { docPaths } from '../../scripts/docs/counts.ts';
import { needs } from '../support/needs.ts';
import { cli, root } from '../support/paths.ts';
import { it } from './fixture.ts';

const PAGES = [...docPaths(), 'CHANGELOG.md'];
const FENCED = /^ *```(\w*)\n([^]*?)^ *```$/gm;

const read = (path: string) => readFileSync(join(root, path), 'utf8').replaceAll('\r\n', '\n');
const prose = (path: string) => read(path).replace(FENCED, '');
const shellBlocks = (path: string) =>
  [...read(path).matchAll(FENCED)].filter(([, kind]) => kind === 'sh').map(([, , text]) => text);

/** Where a page's links and pictures point, as a path from the root and a fragment. */
const linksOf = (page: string) =>
  [
    ...prose(page)
      .replace(/`[^`\n]*`/g, '')
      .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g),
  ].map(([, file, fragment]) => [file ? join(dirname(page), file) : page, fragment]);

/** As GitHub makes them. */
const anchorsOf = (page: string) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

it.for(PAGES)('%s links only to what is there', (page) => {
  const broken = linksOf(page).filter(
    ([file, fragment]) =>
      !existsSync(join(root, file)) || (fragment && !anchorsOf(file).includes(fragment)),
  );
  expect(broken).toEqual([]);
});

it('the README leads to every page, and some page shows each picture', () => {
  const fromReadme = linksOf('README.md').map(([file]) => file);
  expect(PAGES.filter((page) => !fromReadme.includes(page))).toEqual(['README.md']);
  const shown = PAGES.flatMap(linksOf).map(([file]) => file);
  const pictures = readdirSync(join(root, 'docs/images')).map((name) => `docs/images/${name}`);
  expect(pictures.filter((picture) => !shown.includes(picture))).toEqual([]);
});

it('the examples use only options that their commands have', () => {
  const calls = PAGES.flatMap(shellBlocks).flatMap((block) => [
    ...block.matchAll(/^vtlab ((?:session )?[a-z-]+)(.*?)(?: -- .*| # .*)?$/gm),
  ]);
  const unknown = [...new Set(calls.map(([, command]) => command))].flatMap((command) => {
    const help = String(execFileSync(process.execPath, [cli, ...command.split(' '), '--help']));
    const options = calls.flatMap(([, name, rest]) =>
      name === command ? (rest.match(/(?<= )--[a-z-]+/g) ?? []) : [],
    );
    return [`vtlab ${command}`, ...options].filter((word) => !help.includes(`${word} `));
  });
  expect(calls.length).toBeGreaterThan(40);
  expect(unknown).toEqual([]);
});

it('the guide to a bug report gives what it says', ({ box, skip }) => {
  needs({ skip }, 'xterm', 'Xvfb', 'kitty');
  const page = 'docs/guide-bug-report.md';
  const vtlab = `vtlab() { '${process.execPath}' '${cli}' "$@"; }`;
  const { stdout, stderr, status } = spawnSync(
    'sh',
    ['-c', [vtlab, ...shellBlocks(page)].join('\n')],
    {
      cwd: box.folder,
      env: box.env,
      encoding: 'utf8',
    },
  );
  expect(status).toBe(0);
  const quoted = read(page).match(/^(│.*|printf .*)$/gm)!;
  expect(quoted.filter((line) => !(stdout + stderr).includes(line))).toEqual([]);
  expect(readFileSync(join(box.folder, 'report.md'), 'utf8')).toContain(quoted.at(-1));
});

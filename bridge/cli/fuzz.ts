import { randomInt } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import {
  compare,
  describeAbsence,
  isEngine,
  scriptFor,
  withEvidence,
  type Pair,
  type Runner,
} from '../../engine/lab/compare/index.ts';
import { describeDetail, difference } from '../../engine/lab/dump/index.ts';
import {
  ALL_FAMILIES,
  fuzz,
  type FamilyName,
  type Finding,
  type FuzzProgress,
  type FuzzResult,
} from '../../engine/lab/fuzz/index.ts';
import { formatScript } from '../../engine/lab/script/index.ts';
import { withExpects } from '../../engine/lab/suite/index.ts';
import { exitOn } from '../signals.ts';
import {
  addBackendOptions,
  addFieldOptions,
  pairOf,
  withChosen,
  type BackendOptions,
} from './backend-options.ts';
import { linkTo } from './link.ts';
import { wholeNumber } from './options.ts';
import {
  paint,
  print,
  printError,
  printJson,
  printPainted,
  showProgress,
  writing,
} from './output.ts';

interface Options extends BackendOptions {
  seed?: number;
  count: number;
  families?: FamilyName[];
  without?: FamilyName[];
  out?: string;
}

interface Told extends Omit<Finding, 'script'> {
  script: string;
  /** What the second backend shows, and the first does not. */
  summary: string;
  link: string;
  /** Where `--out` saved it as a test. */
  file?: string;
}

export function define(command: Command): void {
  addBackendOptions(
    addFieldOptions(command),
    'the two backends; one alone is set against the engine',
  )
    .option(
      '--seed <n>',
      'the same seed gives the same scripts (a new one by default)',
      wholeNumber,
    )
    .option('--count <n>', 'how many scripts', atLeastOne, 300)
    .option(
      '--families <a,b>',
      `draw only on these, besides text and the cursor: ${ALL_FAMILIES.join(', ')}`,
      familyList,
    )
    .option('--without <a,b>', 'the families to leave out', familyList)
    .option('--out <dir>', 'save each finding there, as a test for vtlab test')
    .action(async (options: Options) => {
      const pair = pairOf(options);
      const { seed = randomInt(1e6), without = [], out } = options;
      const families = (options.families ?? ALL_FAMILIES).filter((name) => !without.includes(name));
      if (families.length === 0) throw new Error('--without leaves no family');
      // A wrong VTLAB_URL or folder is told before the work, and not after it.
      linkTo('');
      if (out) writing(out, () => mkdirSync(out, { recursive: true }));
      exitOn('SIGTERM', 'SIGHUP');
      // The first Ctrl-C tells what has been found, and a second one ends the command.
      const stop = new AbortController();
      process.once('SIGINT', () => (stop.abort(new Error('interrupted')), exitOn('SIGINT')));
      await withChosen(options, async (run) => {
        const onProgress = progress(options);
        const result = await fuzz(pair, run, {
          ...options,
          seed,
          families,
          signal: stop.signal,
          onProgress,
        }).finally(showProgress);
        const findings: Told[] = [];
        for (const finding of result.findings)
          findings.push(await tell(finding, pair, run, options));
        report({ ...result, findings, seed, complete: !stop.signal.aborted }, pair, options);
      });
    });
}

function atLeastOne(text: string): number {
  if (wholeNumber(text) < 1) throw new InvalidArgumentError('Give 1 or more.');
  return Number(text);
}

function familyList(text: string): FamilyName[] {
  const names = text.split(',').map((name) => name.trim()) as FamilyName[];
  if (names.every((name) => ALL_FAMILIES.includes(name))) return names;
  throw new InvalidArgumentError(`The families are ${ALL_FAMILIES.join(', ')}.`);
}

/** A log, as in CI, gets a line every ten seconds. */
function progress({ count, json }: Options): ((progress: FuzzProgress) => void) | undefined {
  const { isTTY } = process.stderr;
  if (json && !isTTY) return undefined;
  let shownAt = isTTY ? -Infinity : performance.now();
  return ({ tried, differed, kinds }) => {
    if (performance.now() - shownAt < (isTTY ? 100 : 10_000)) return;
    const line = `${tried} of ${count} scripts, ${differed} differ, of ${kinds()} kinds`;
    shownAt = performance.now();
    if (isTTY) showProgress(`${line}. Ctrl-C stops and lists them.`);
    else printError(line);
  };
}

async function tell(finding: Finding, pair: Pair, run: Runner, options: Options): Promise<Told> {
  const { cause, count, quirk, quirks } = finding;
  const engine = pair.find(isEngine) ?? 'vtlab';
  const script = scriptFor(engine, finding.script);
  const comparison = await compare(script, { ...options, with: pair, run });
  // The engine is the reference if it is one of the two, and otherwise the first is.
  const [right, wrong] = pair.includes(engine) ? [engine, pair[pair[0] === engine ? 1 : 0]] : pair;
  const [a, b] = [comparison.results[right], comparison.results[wrong]];
  const detail = a.status === 'ok' && b.status === 'ok' && difference(a, b, options).details.at(0);
  const absent = [wrong, right].find((name) => comparison.results[name].status !== 'ok');
  const summary = absent
    ? `${absent} ${describeAbsence(comparison.results[absent])}`
    : detail
      ? `In ${wrong}, ${describeDetail(detail)} as in ${right}.`
      : 'They did not differ a second time.';
  const text = formatScript(script);
  const titled = { ...script, title: `${wrong} and ${right}: ${cause}` };
  const test = formatScript(
    a.status === 'ok' ? withExpects(titled, a, b.status === 'ok' ? b : undefined, options) : titled,
  );
  const link = linkTo(text, withEvidence(script, comparison));
  return {
    cause,
    count,
    quirk,
    quirks,
    summary,
    script: text,
    link,
    file: options.out && save(options.out, cause, test),
  };
}

/** Never writes over a file: the user may have edited it into a test of their own. */
function save(folder: string, cause: string, test: string): string {
  const stem = cause
    .toLowerCase()
    .replace(/^(the|a) /, '')
    .replace(/[^a-z\d]+/g, '-')
    .replace(/^-|-$/g, '');
  for (let number = 1; ; number++) {
    const file = join(folder, `${stem}${number > 1 ? `.${number}` : ''}.vt`);
    if (!existsSync(file)) writing(file, () => writeFileSync(file, test, { flag: 'wx' }));
    if (readFileSync(file, 'utf8') === test) return file;
  }
}

type Report = Omit<FuzzResult, 'findings'> & { findings: Told[]; seed: number; complete: boolean };

function report(result: Report, pair: Pair, { json }: Options): void {
  const { tried, differed, findings, skipped, seed, complete } = result;
  process.exitCode = findings.length > 0 ? 1 : tried === 0 ? 2 : 0;
  if (json) return printJson(result);
  for (const [index, { cause, count, summary, script, link, file }] of findings.entries()) {
    printPainted(paint('bold', `${index + 1}. ${cause} (${count} of the scripts)`));
    print(`${script}${summary}\n${file ? `${file}\n` : ''}`.replace(/^(?=.)/gm, '   ').trimEnd());
    printPainted(`   ${paint('dim', link)}\n`);
  }
  for (const [reason, times] of Object.entries(skipped)) print(`${times} not compared: ${reason}`);
  const kinds = findings.length > 0 ? `, of ${findings.length} kinds` : '';
  print(
    `${pair.join(' and ')} differ on ${differed} of ${tried} scripts${kinds}. The seed was ${seed}.${complete ? '' : ' It was stopped early.'}`,
  );
}

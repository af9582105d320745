import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { parseBackends, type Runner } from '../../engine/lab/compare/index.ts';
import { formatScript, type Script } from '../../engine/lab/script/index.ts';
import {
  countOf,
  grouped,
  junitXml,
  testExpects,
  type FileResult,
} from '../../engine/lab/suite/index.ts';
import { messageOf } from '../errors.ts';
import { exitOn } from '../signals.ts';
import {
  addBackendOptions,
  namesIn,
  ownNames,
  withChosen,
  type BackendOptions,
} from './backend-options.ts';
import { loadInput, withOptions } from './input.ts';
import { linkTo } from './link.ts';
import {
  paint,
  print,
  printable,
  printJson,
  printPainted,
  showProgress,
  writing,
} from './output.ts';
import { addProfileOptions, type ProfileOptions } from './profile-options.ts';
import { shippedCases, testCase } from './test-suite.ts';

interface Options extends BackendOptions, ProfileOptions {
  topic?: string;
  junit?: string;
  verbose?: boolean;
}

type Job = (name: string, run: Runner) => Promise<FileResult[]>;

export function define(command: Command): void {
  addProfileOptions(addBackendOptions(command, 'the one backend to test (the engine, or your own)'))
    .argument('[paths...]', "files and folders; without any, vtlab's own suite")
    .option('--topic <a,b>', "of vtlab's own suite, only these topics")
    .option('--junit <file>', 'write the results as JUnit XML too; - is standard output')
    .option('--verbose', 'list every result, and not only the failures')
    .action(async (paths: string[], options: Options) => {
      const list = options.with ?? (ownNames(options).join() || 'vtlab');
      const [name, ...more] = parseBackends(list, namesIn(options));
      if (more.length > 0) throw new Error('vtlab test takes one backend: name it with --with');
      const jobs = paths.length > 0 ? await jobsFor(paths, options) : shippedJobs(options);
      exitOn('SIGINT', 'SIGTERM', 'SIGHUP');
      const results: FileResult[] = [];
      await withChosen(options, async (run) => {
        for (const [index, job] of jobs.entries()) {
          showProgress(`${index} of ${jobs.length} scripts, ${countOf(results, 'failed')} failed`);
          for (const result of await job(name, run)) results.push(result);
        }
      }).finally(showProgress);
      report(name, results, options);
    });
}

async function jobsFor(paths: string[], options: Options): Promise<Job[]> {
  if (options.topic) throw new Error("--topic is for vtlab's own suite: give it no path");
  const jobs: Job[] = [];
  const faults: string[] = [];
  for (const file of new Set(paths.flatMap(filesUnder))) {
    try {
      const { script } = await loadInput(file, options);
      if (!script.events.some(({ type }) => type === 'expect')) continue;
      jobs.push(async (name, run) =>
        (await testExpects(script, name, run)).map((each) => ({ file, ...each })),
      );
    } catch (error) {
      faults.push(messageOf(error));
    }
  }
  if (faults.length > 0) throw new Error(faults.join('\n'));
  if (jobs.length === 0) throw new Error(`no .vt file under ${paths.join(', ')} has an @expect`);
  return jobs;
}

/** Hidden folders and node_modules hold other people's files. */
function filesUnder(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  return readdirSync(path, { withFileTypes: true })
    .filter(
      (entry) =>
        !/^(\.|node_modules$)/.test(entry.name) &&
        (entry.isDirectory() || /\.vt$/i.test(entry.name)),
    )
    .map((entry) => join(path, entry.name))
    .sort()
    .flatMap(filesUnder);
}

function shippedJobs(options: Options): Job[] {
  const cases = shippedCases();
  const known = [...new Set(cases.map(({ topic }) => topic))];
  const topics = options.topic?.split(',') ?? known;
  const unknown = topics.find((topic) => !known.includes(topic));
  if (unknown !== undefined)
    throw new Error(`"${unknown}" is not a topic; they are ${known.join(', ')}`);
  const linkFor = (script: Script): string =>
    linkTo(formatScript(script), { keys: { view: 'compare' } });
  return cases
    .filter(({ topic }) => topics.includes(topic))
    .map((each) => async (name, run) => {
      const { script } = withOptions(each, options);
      const result = await testCase({ ...each, script }, name, run);
      return [{ ...result, link: result.status === 'failed' ? linkFor(each.script) : undefined }];
    });
}

function report(backend: string, results: FileResult[], { json, junit, verbose }: Options): void {
  const [passed, failed, skipped] = (['passed', 'failed', 'skipped'] as const).map((status) =>
    countOf(results, status),
  );
  if (failed > 0) process.exitCode = 1;
  if (junit === '-') return print(junitXml(backend, results).trimEnd());
  if (json) printJson({ backend, passed, failed, skipped, results });
  else printResults(results, verbose);
  if (junit) writing(junit, () => writeFileSync(junit, junitXml(backend, results)));
}

const COLOURS = { passed: 'green', failed: 'red', skipped: 'yellow' } as const;

function printResults(results: FileResult[], verbose?: boolean): void {
  const tally = (some: FileResult[]): string =>
    (['passed', 'failed', 'skipped'] as const)
      .map((status) => `${countOf(some, status)} ${status}`)
      .join(', ');
  for (const [group, some] of grouped(results)) {
    printPainted(`${paint('bold', group)}: ${tally(some)}`);
    for (const { status, file, topic, line, name, message, link } of some) {
      // Where real terminals disagree, a pass says whose answer it was.
      if (!verbose && status === 'passed' && !/^as in (?!every)/.test(message)) continue;
      const what = topic
        ? `${file}: ${message}`
        : `line ${line}: ${status === 'skipped' ? `${name}: ` : ''}${message}`;
      printPainted(`  ${paint(COLOURS[status], status.padEnd(7))} ${printable(what)}`);
      if (link && verbose) printPainted(`          ${paint('dim', link)}`);
    }
  }
  print(tally(results));
}

// JUnit XML, which most CI systems show as a list of tests.
import type { TestResult } from './expects.ts';

export type FileResult = TestResult & {
  file: string;
  /** In the suite that ships. */
  topic?: string;
  /** Opens a failure of that suite, whose script is in no file of the user's. */
  link?: string;
};

/** XML can hold no control, not even as a reference. */
const escaped = (text: string): string =>
  text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[<>&"]/g, (char) => `&#${char.charCodeAt(0)};`);

export const countOf = (results: TestResult[], status: TestResult['status']): number =>
  results.filter((result) => result.status === status).length;

/** By topic, or else by file. */
export function grouped(results: FileResult[]): Map<string, FileResult[]> {
  const groups = new Map<string, FileResult[]>();
  for (const result of results) {
    const key = result.topic ?? result.file;
    if (!groups.get(key)?.push(result)) groups.set(key, [result]);
  }
  return groups;
}

export function junitXml(backend: string, results: FileResult[]): string {
  const counts = (some: TestResult[]): string =>
    `tests="${some.length}" failures="${countOf(some, 'failed')}" skipped="${countOf(some, 'skipped')}"`;
  const testCase = ({ file, line, name, status, message, sameAs }: FileResult): string => {
    const tag = { failed: 'failure', skipped: 'skipped', passed: '' }[status];
    const said = sameAs ? `<system-out>${escaped(message)}</system-out>` : '';
    const inner = tag ? `<${tag} message="${escaped(message)}"/>` : said;
    const title = escaped(line === undefined ? name : `line ${line}: ${name}`);
    return `    <testcase classname="${escaped(file)}" name="${title}">${inner}</testcase>`;
  };
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="${escaped(backend)}" ${counts(results)}>`,
    ...[...grouped(results)].flatMap(([name, some]) => [
      `  <testsuite name="${escaped(name)}" ${counts(some)}>`,
      ...some.map(testCase),
      '  </testsuite>',
    ]),
    '</testsuites>\n',
  ].join('\n');
}

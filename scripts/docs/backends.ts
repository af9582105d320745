import { OTHER_BACKENDS } from '../../bridge/backends/index.ts';

const TABLE = /^(\| name \| needs \|.*\n.*\n)(\|.*\n)+/m;

/** The text with its table of backends, if it has one, as the registry gives it. */
export function withTrueBackends(text: string): string {
  const rows = OTHER_BACKENDS.map(
    ({ name, needs = '', leavesOut = '', cannotShow = '' }) =>
      `| \`${name}\` | ${needs} | ${leavesOut} | ${cannotShow} |\n`,
  );
  return text.replace(TABLE, (_, head: string) => head + rows.join(''));
}

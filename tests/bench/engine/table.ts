export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** As Markdown, so that it can go into the docs as it is. */
export function printTable(head, rows) {
  const widths = head.map((_, n) => Math.max(3, ...[head, ...rows].map((row) => row[n].length)));
  const line = (row) => `| ${row.map((cell, n) => cell.padEnd(widths[n])).join(' | ')} |`;
  const rule = widths.map((width) => '-'.repeat(width));
  console.log(`\n${[head, rule, ...rows].map(line).join('\n')}`);
}

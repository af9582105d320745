// The measured cases are worth something only while the real terminals still show them.
import { expect, it } from 'vitest';
import { MEASURED, outcome } from './measured.ts';
import { useTerminals } from './terminals.ts';

const VERSIONS = { xterm: '379', tmux: '3.6' };
const terminals = useTerminals();

it.for(MEASURED)('the real terminal shows all of $file', async ({ terminal, cases }, test) => {
  await terminals.need(test, terminal, VERSIONS[terminal]);
  for (const { title, script, shown } of cases) {
    expect(outcome(await terminals.run(terminal, script, { styles: false })), title).toBe(shown);
  }
});

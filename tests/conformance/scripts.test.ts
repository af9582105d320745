import { describe, expect, it } from 'vitest';
import { runScript } from '../../engine/lab/script/index.ts';
import { MEASURED, outcome } from './measured.ts';

describe.each(MEASURED)('$file', ({ terminal, cases }) => {
  it.each(cases)('$title', ({ script, shown }) => {
    const run = runScript(script, { profile: terminal });
    const replies = Buffer.concat(run.replies).toString('latin1');
    expect(outcome({ ...run.terminal.state(), replies })).toBe(shown);
  });
});

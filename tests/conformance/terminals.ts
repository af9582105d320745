import { afterAll, type TestContext } from 'vitest';
import { BACKENDS } from '../../bridge/backends/index.ts';
import { BackendMissing } from '../../engine/lab/compare/backend.ts';
import type { Answered } from '../../engine/lab/compare/backend.ts';
import { describeAbsence } from '../../engine/lab/compare/both.ts';
import { BackendPool } from '../../engine/lab/compare/pool.ts';
import { scriptOfParts, type Part } from '../../engine/lab/script/feed.ts';
import { needsThat } from '../support/needs.ts';

/** The backends for one test file. They are closed after it. */
export function useTerminals() {
  const pool = new BackendPool(BACKENDS, { timeoutMs: 50_000 });
  afterAll(() => pool.close());
  return {
    run: pool.run,

    /** Skips without the backend or its version, and fails if it is there and does not work. */
    async need(test: TestContext, name: string, version = '') {
      const found = await pool.version(name).catch((error) => {
        if (!(error instanceof BackendMissing)) throw error;
      });
      const hint = name === 'tmux' && version ? ' (set VTLAB_TMUX)' : '';
      needsThat(test, found?.startsWith(version) === true, `${name} ${version}${hint}`);
    },

    /** What a backend shows on a screen of 10x4. */
    async show(name: string, ...feed: (Part | string)[]): Promise<Answered> {
      const result = await pool.run(name, scriptOfParts({ cols: 10, rows: 4 }, feed));
      if (result.status !== 'ok') throw new Error(`${name} ${describeAbsence(result)}`);
      return result;
    },
  };
}

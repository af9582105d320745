import { afterAll, type TestContext } from 'vitest';
import { createPool } from '../../bridge/backends/index.ts';
import type { BackendName, Answered } from '../../engine/lab/compare/backend.ts';
import { describeAbsence } from '../../engine/lab/compare/both.ts';
import { scriptOfParts, type Part } from '../../engine/lab/script/feed.ts';
import { needsThat } from '../support/needs.ts';

/** The backends for one test file. They are closed after it. */
export function useTerminals() {
  const pool = createPool({ timeoutMs: 50_000 });
  afterAll(() => pool.close());
  return {
    run: pool.run,

    /** Skips without the backend or its version, and fails if it is there and does not work. */
    async need(test: TestContext, name: BackendName, version = '') {
      const info = await pool.info(name);
      if (!info.ready && !/not found|Windows/.test(info.reason)) throw new Error(info.reason);
      const hint = name === 'tmux' && version ? ' (set VTLAB_TMUX)' : '';
      needsThat(test, info.ready && info.version.startsWith(version), `${name} ${version}${hint}`);
    },

    /** What a backend shows on a screen of 10x4. */
    async show(name: BackendName, ...feed: (Part | string)[]): Promise<Answered> {
      const result = await pool.run(name, scriptOfParts({ cols: 10, rows: 4 }, feed));
      if (result.status !== 'ok') throw new Error(`${name} ${describeAbsence(result)}`);
      return result;
    },
  };
}

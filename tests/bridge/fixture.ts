import { it as base } from 'vitest';
import { Sandbox } from './support.ts';

/** These tests drive POSIX programs. Each gets a sandbox, which is cleared away after it. */
export const it = base.extend<{ box: Sandbox }>({
  async box({ skip }, use) {
    skip(process.platform === 'win32', 'needs a POSIX shell');
    const box = new Sandbox();
    await use(box);
    await box.dispose();
  },
});

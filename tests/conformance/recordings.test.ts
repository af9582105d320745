// Real programs and vttest, recorded under real xterm. The @expects are what xterm showed.
import { readFileSync, readdirSync, existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { parseScript, runScript } from '../../engine/lab/script/index.ts';
import { eventually, Sandbox } from '../bridge/support.ts';
import { needs, needsThat } from '../support/needs.ts';

const filesIn = (folder) =>
  readdirSync(join(import.meta.dirname, folder)).map((name) => `${folder}/${name}`);
const read = (path) => parseScript(readFileSync(join(import.meta.dirname, path), 'utf8'));

describe.each([...filesIn('recordings'), ...filesIn('vttest')])('%s', (path) => {
  const script = read(path);

  it.each([...new Set([script.profile, 'xterm' as const])])(
    'shows what xterm did, under %s',
    (profile) => {
      const { checks } = runScript(script, { profile });
      expect(checks.length).toBeGreaterThan(50);
      expect(
        checks.filter(({ passed }) => !passed).map(({ line, message }) => `${line}: ${message}`),
      ).toEqual([]);
    },
  );
});

// vttest prints each reply that it gets and acts on it, so the same bytes prove the same replies.
it.for(filesIn('vttest'))(
  '%s runs under vtlab exec as it did under xterm',
  { timeout: 180_000 },
  async (path, test) => {
    needs(test, 'vttest', 'script');
    needsThat(test, process.platform === 'linux', "util-linux's script");
    const underXterm = read(path);
    const box = new Sandbox();
    onTestFinished(() => box.dispose());
    const [log, record] = ['log', 'run.vt'].map((name) => join(box.folder, name));
    const flags = ['--allow-window-ops', '--profile', 'xterm', '--record', record];
    // script(1) only lets the test see how far vttest has come, so that no key is typed too early.
    const child = box.spawn(['exec', ...flags, '--', 'script', '-qf', '-c', 'vttest', log]);
    const ended = new Promise((resolve) => child.once('close', resolve));
    const printed = () => {
      const bytes = existsSync(log) && statSync(log).size > 0 ? readFileSync(log) : Buffer.alloc(0);
      return bytes.subarray(bytes.indexOf('\n') + 1);
    };
    for (const event of underXterm.events) {
      if (event.type !== 'input') continue;
      const wanted = Buffer.from(underXterm.bytes.subarray(0, event.offset));
      await eventually(
        () => printed().length >= event.offset,
        `vttest has printed ${event.offset} bytes`,
      ).catch(() => {});
      if (!printed().equals(wanted))
        expect(printed().toString('latin1')).toBe(wanted.toString('latin1'));
      child.stdin.write(event.bytes);
    }
    expect(await ended).toBe(0);
    const underVtlab = parseScript(readFileSync(record, 'utf8'));
    expect(Buffer.from(underVtlab.bytes).toString('latin1')).toBe(
      Buffer.from(underXterm.bytes).toString('latin1'),
    );
  },
);

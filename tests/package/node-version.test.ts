import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { engines } from '../../package.json';
import vite from '../../node_modules/vite/package.json';
import { root } from '../support/paths.ts';

// A project with no dependencies, so that the script has nothing to install.
const cwd = mkdtempSync(join(tmpdir(), 'vtlab-node-'));
writeFileSync(join(cwd, 'package.json'), JSON.stringify({ engines }));
cpSync(join(root, 'scripts/install.cjs'), join(cwd, 'scripts/install.cjs'));
afterAll(() => rmSync(cwd, { recursive: true }));

function installAs(version: string) {
  const code = `Object.defineProperty(process.versions, 'node', { value: '${version}' });
    require('./scripts/install.cjs');`;
  return spawnSync(process.execPath, ['-e', code], { cwd, encoding: 'utf8' });
}

it('asks for the Node that Vite needs', () => {
  expect(engines.node).toBe(vite.engines.node);
});

it.each(['18.20.8', '20.18.3', '21.7.3', '22.11.0'])('refuses Node %s', (version) => {
  const { status, stdout, stderr } = installAs(version);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toContain(`vtlab needs Node ^20.19.0 || >=22.12.0, and this is Node ${version}.`);
});

it.each(['20.19.0', '22.12.0', '24.0.0'])('accepts Node %s', (version) => {
  expect(installAs(version)).toMatchObject({ status: 0, stdout: '', stderr: '' });
});

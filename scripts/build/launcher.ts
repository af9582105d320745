#!/usr/bin/env node
// The `vtlab` that npm installs. Scripts call `vtlab run` in loops, and most of its time would go
// to loading and compiling, so it has a bundle of its own whose compiled code is kept in a file.
// This becomes CommonJS, which Node starts sooner than a module.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';

const bundle = join(__dirname, 'run.cjs');
const cache = join(__dirname, 'run.cache');

function readCache(): Buffer | undefined {
  try {
    return readFileSync(cache);
  } catch {
    return undefined;
  }
}

function writeCache(script: Script): void {
  try {
    writeFileSync(`${cache}.${process.pid}`, script.createCachedData());
    renameSync(`${cache}.${process.pid}`, cache);
  } catch {
    // Where the package is read-only, the command only starts more slowly.
  }
}

if (process.argv[2] === 'run') {
  const cachedData = readCache();
  const script = new Script(readFileSync(bundle, 'utf8'), { filename: bundle, cachedData });
  // Another version of Node rejects the cache. At exit it holds every function that ran.
  if (!cachedData || script.cachedDataRejected) process.on('exit', () => writeCache(script));
  script.runInThisContext()(module.require.bind(module), bundle);
} else {
  void import(pathToFileURL(join(__dirname, 'main.js')).href);
}

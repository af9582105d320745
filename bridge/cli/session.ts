// `vtlab session`: each verb is one operation of the daemon, with its reply put into words.
import type { Command } from 'commander';
import { defineExport } from './session/export.ts';
import { defineInput } from './session/input.ts';
import { defineLifetime } from './session/lifetime.ts';
import { defineReading } from './session/reading.ts';
import { defineSteps } from './session/steps.ts';

export function define(command: Command): void {
  defineLifetime(command);
  defineInput(command);
  defineReading(command);
  defineExport(command);
  defineSteps(command);
}

import type { ToolAnnotations } from '@modelcontextprotocol/sdk/types.js';
import type { z } from 'zod';
import { check } from '../../engine/protocol/index.ts';

const reads = {
  readOnlyHint: true,
  destructiveHint: false,
  idempotentHint: true,
  openWorldHint: false,
};

/** MCP's hints for each kind of tool. A client decides by them when to ask its user first. */
export const EFFECTS = {
  reads,
  adjusts: { ...reads, readOnlyHint: false },
  ends: { ...reads, readOnlyHint: false, destructiveHint: true },
  /** A program can do anything with its input. */
  drives: {
    readOnlyHint: false,
    destructiveHint: true,
    idempotentHint: false,
    openWorldHint: true,
  },
} satisfies Record<string, ToolAnnotations>;

export type Label = [title: string, effect: keyof typeof EFFECTS];

export interface Tool {
  label: Label;
  /** Its description is the tool's. */
  schema: z.ZodType;
  run: (args: unknown, signal: AbortSignal) => Promise<object>;
}

export function tool<Schema extends z.ZodType>(
  schema: Schema,
  label: Label,
  run: (args: z.output<Schema>, signal: AbortSignal) => Promise<object>,
): Tool {
  return { label, schema, run: (args, signal) => run(check(schema, args), signal) };
}

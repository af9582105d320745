import type { z } from 'zod';
import { check } from '../../engine/protocol/index.ts';

export interface Tool {
  /** Its description is the tool's. */
  schema: z.ZodType;
  readOnly: boolean;
  run: (args: unknown) => Promise<object>;
}

export function tool<Schema extends z.ZodType>(
  schema: Schema,
  readOnly: boolean,
  run: (args: z.output<Schema>) => Promise<object>,
): Tool {
  return { schema, readOnly, run: (args) => run(check(schema, args)) };
}

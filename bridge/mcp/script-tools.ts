// The lab's commands as tools. Rows and columns count from 1 here, as in a script.
import { z } from 'zod';
import { profile, quirks } from '../../engine/protocol/index.ts';
import { FORMAT_NAMES } from '../../engine/lab/import/formats/index.ts';
import { lint } from '../../engine/lab/lint/index.ts';
import { parseSize, type Position, type Script } from '../../engine/lab/script/index.ts';
import {
  checkStep,
  explain,
  parseSubject,
  Timeline,
  traceRows,
} from '../../engine/lab/timeline/index.ts';
import { searchSteps } from '../../engine/lab/timeline/queries.ts';
import { blameIn } from '../cli/blame.ts';
import { BACKEND_HELP, compareResult } from '../cli/compare.ts';
import { loadInput, describe, importInput, withOptions, type Input } from '../cli/input.ts';
import { AT_HELP, positionOf, upTo } from '../cli/position.ts';
import { runResult } from '../cli/run.ts';
import { tool, type Tool } from './tool.ts';

const MOST_STEPS = 500;

const INPUT = z.strictObject({
  script: z
    .string()
    .optional()
    .describe(
      'A .vt script (text with \\e for ESC; @size 20x5), a link, or a printf line or the like',
    ),
  file: z.string().optional().describe('Instead of script: the path of a script or a recording'),
  from: z.enum(FORMAT_NAMES).optional().describe('The format, if not told from the content'),
  size: z.string().optional().describe('COLSxROWS, in place of the size that the script has'),
  profile: profile.optional(),
  quirks,
});

const INPUT_AT = INPUT.extend({
  at: z
    .union([z.int().min(0), z.string()])
    .optional()
    .describe(`The point to take: ${AT_HELP}`),
});

async function inputOf({
  script: text,
  file,
  from,
  ...given
}: z.output<typeof INPUT>): Promise<Omit<Input, 'name'>> {
  const settings = {
    size: given.size === undefined ? undefined : parseSize(given.size),
    profile: given.profile,
    quirk: given.quirks,
  };
  if (file === '-') throw new Error('standard input carries MCP itself; give the text as script');
  if (file !== undefined && text === undefined) return loadInput(file, { from, ...settings });
  if (file !== undefined || text === undefined) throw new Error('give either script or file');
  const { script, view, warnings } = await importInput(
    text,
    { from, size: settings.size },
    'from:',
  );
  const unread = warnings.find((warning) => warning.unread);
  if (unread) throw new Error(`line ${unread.line ?? 1} cannot be read: ${unread.message}`);
  return { ...withOptions({ script, view }, settings), warnings };
}

/** Runs `work` on a script and its position. The reply has any `at` and the importer's `remarks`. */
async function atPosition(
  args: z.output<typeof INPUT_AT>,
  work: (script: Script, at: Position | null, view?: Input['view']) => object | Promise<object>,
): Promise<object> {
  const input = await inputOf(args);
  const at = await positionOf(input, args.at?.toString());
  const remarks = input.warnings?.map(describe) ?? [];
  return {
    ...(at && { at }),
    ...(remarks.length > 0 && { remarks }),
    ...(await work(input.script, at, input.view)),
  };
}

export const SCRIPT_TOOLS: Record<string, Tool> = {
  run_script: tool(
    INPUT_AT.extend({
      scrollback: z.boolean().default(false).describe('Adds scrollbackLines to the state'),
    }).describe(
      "Run a script on vtlab's engine: the final state, and the outcome of each @expect. Nothing is executed.",
    ),
    ['Run a script', 'reads'],
    (args) => atPosition(args, (script, at) => runResult(script, at, args.scrollback)),
  ),

  explain_script: tool(
    INPUT_AT.extend({
      first_step: z.int().min(1).default(1),
      count: z.int().min(1).max(MOST_STEPS).default(200),
      search: z
        .string()
        .min(1)
        .optional()
        .describe('Only steps with these bytes, in any notation, or these words'),
    }).describe(
      'For each step of a script: its bytes, its name, its meaning, and what it changed.',
    ),
    ["Explain a script's steps", 'reads'],
    (args) =>
      atPosition(args, (script, at) => {
        const timeline = Timeline.of(upTo(script, at));
        const { first_step: from, count, search } = args;
        if (from > 1) checkStep(timeline, from, 1);
        const found = search && searchSteps(timeline, { text: search });
        const rows = found
          ? traceRows(timeline, found.filter((step) => step >= from).subarray(0, count))
          : explain(timeline, { from, to: from + count - 1 });
        return { step_count: timeline.length, steps: [...rows] };
      }),
  ),

  blame_script: tool(
    INPUT.extend({
      subject: z
        .string()
        .describe('ROW,COL counted from 1; or cursor, pen, screen, or a mode such as ?25'),
      at: z
        .int()
        .min(0)
        .optional()
        .describe("The step to look back from; by default a link's position, or the last"),
      history: z
        .int()
        .min(0)
        .max(MOST_STEPS)
        .default(10)
        .describe('How many earlier steps to list'),
    }).describe('The step of a script that last wrote or erased a cell, or set a piece of state.'),
    ['Find the step behind a cell', 'reads'],
    async (args) => blameIn(await inputOf(args), parseSubject(args.subject), args),
  ),

  lint_script: tool(
    INPUT_AT.describe('What a stream does wrong or leaves behind, and how to mend it.'),
    ['Lint a script', 'reads'],
    (args) => atPosition(args, (script, at) => ({ findings: lint(Timeline.of(upTo(script, at))) })),
  ),

  compare_script: tool(
    INPUT_AT.extend({
      backends: z.array(z.string()).min(1).optional().describe(`The backends: ${BACKEND_HELP}`),
      styles: z.boolean().default(true).describe('Compare the colours and attributes of cells'),
      scrollback: z.boolean().default(true).describe('Compare the rows above the screen'),
    }).describe(
      'Run a script on several terminals: their screens, the verdict, and where they first part.',
    ),
    ['Compare terminals on a script', 'reads'],
    ({ backends, styles, scrollback, ...args }) =>
      atPosition(args, (script, at, view) =>
        compareResult({ script, view }, { with: backends?.join(','), styles, scrollback, at }),
      ),
  ),
};

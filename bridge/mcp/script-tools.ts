// The lab's commands as tools. Rows and columns count from 1 here, as in a script.
import { z } from 'zod';
import { profile } from '../../engine/lab/driver/operations.ts';
import { IMPORT_FORMATS, type ImportFormat } from '../../engine/lab/import/formats.ts';
import { lint } from '../../engine/lab/lint/index.ts';
import { parseSize, type Script } from '../../engine/lab/script/index.ts';
import { blame, explain, parseSubject, Timeline } from '../../engine/lab/timeline/index.ts';
import { compareResult } from '../cli/compare.ts';
import { loadScript, presetText } from '../cli/input.ts';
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
  from: z
    .enum(Object.keys(IMPORT_FORMATS) as [ImportFormat])
    .optional()
    .describe('The format, if not told from the content'),
  size: z.string().optional().describe('COLSxROWS, in place of the size that the script has'),
  profile: profile.optional(),
});

async function scriptOf({
  script: text,
  file,
  from,
  ...given
}: z.output<typeof INPUT>): Promise<Script> {
  const settings = {
    ...(given.size !== undefined && { size: parseSize(given.size) }),
    ...(given.profile && { profile: given.profile }),
  };
  if (file === '-') throw new Error('standard input carries MCP itself; give the text as script');
  if (file !== undefined && text === undefined) return loadScript(file, { from, ...settings });
  if (file !== undefined || text === undefined) throw new Error('give either script or file');
  const { importScript } = await import('../../engine/lab/import/index.ts');
  const { script, warnings } = importScript(text, {
    from,
    size: settings.size,
    preset: presetText,
  });
  const unread = warnings.find((warning) => warning.unread);
  if (unread) throw new Error(`line ${unread.line ?? 1} cannot be read: ${unread.message}`);
  return { ...script, ...settings };
}

export const SCRIPT_TOOLS: Record<string, Tool> = {
  run_script: tool(
    INPUT.describe(
      "Run a script on vtlab's engine: the final state, and the outcome of each @expect. Nothing is executed.",
    ),
    true,
    async (args) => runResult(await scriptOf(args)),
  ),

  explain_script: tool(
    INPUT.extend({
      first_step: z.int().min(1).default(1),
      count: z.int().min(1).max(MOST_STEPS).default(200),
    }).describe(
      'For each step of a script: its bytes, its name, its meaning, and what it changed.',
    ),
    true,
    async (args) => {
      const timeline = Timeline.of(await scriptOf(args));
      const range = { from: args.first_step, to: args.first_step + args.count - 1 };
      return { step_count: timeline.length, steps: [...explain(timeline, range)] };
    },
  ),

  blame_script: tool(
    INPUT.extend({
      subject: z
        .string()
        .describe('ROW,COL counted from 1; or cursor, pen, screen, or a mode such as ?25'),
      at: z.int().min(0).optional().describe('The step to look back from; the last by default'),
      history: z
        .int()
        .min(0)
        .max(MOST_STEPS)
        .default(10)
        .describe('How many earlier steps to list'),
    }).describe('The step of a script that last wrote or erased a cell, or set a piece of state.'),
    true,
    async (args) => blame(Timeline.of(await scriptOf(args)), parseSubject(args.subject), args),
  ),

  lint_script: tool(
    INPUT.describe('What a stream does wrong or leaves behind, and how to mend it.'),
    true,
    async (args) => ({ findings: lint(Timeline.of(await scriptOf(args))) }),
  ),

  compare_script: tool(
    INPUT.extend({
      backends: z
        .array(z.string())
        .min(1)
        .optional()
        .describe('Of vtlab, vtlab:PROFILE, xterm.js, ghostty, xterm, tmux, screen'),
    }).describe(
      'Run a script on several terminals: their screens, the verdict, and where they first part.',
    ),
    true,
    async (args) => compareResult(await scriptOf(args), { with: args.backends?.join(',') }),
  ),
};

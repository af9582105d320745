// What can be asked of the bridge. The daemon validates by these schemas, MCP lists them as its
// tools, and the page and the command take their types from them. Replies are in replies.ts.
import { z } from 'zod';
import { KEY_NUMBERS } from '../terminal/input/key-names.ts';
import { PROFILE_NAMES } from '../terminal/profiles/index.ts';
import { checkedQuirks } from '../terminal/quirk-values.ts';
import { QUIRK_NAMES } from '../terminal/quirks.ts';

const LONGEST_TIMER_MS = 2 ** 31 - 1;
const ID_RULE =
  'a session id is 1 to 64 letters, digits, dots, dashes or underscores, and begins with a letter or digit';

export const sid = z
  .string()
  .regex(/^[A-Za-z0-9][\w.-]{0,63}$/, ID_RULE)
  .describe('The id that start returned');
const duration = z.int().min(0).max(LONGEST_TIMER_MS);
const timeout = duration.default(10_000).describe('How long to wait at most, in milliseconds');
const pattern = z
  .string()
  .describe("A regular expression, as Python's re reads it; ^ and $ match at each row");
const baseline = z
  .int()
  .nullish()
  .describe('From an earlier reply; the screen as it is by default');
const withJson = z.boolean().describe('Add the snapshot as structured data');
const asJson = withJson.default(true);
export const profile = z.enum(PROFILE_NAMES);
export const quirks = z
  .partialRecord(z.enum(QUIRK_NAMES), z.union([z.boolean(), z.string()]), {
    error: (issue) =>
      'keys' in issue
        ? `unknown quirk ${String(issue.keys)}; the quirks are ${QUIRK_NAMES.join(', ')}`
        : undefined,
  })
  .transform((given, context) => {
    try {
      return checkedQuirks(given);
    } catch (error) {
      context.addIssue((error as RangeError).message);
      return z.NEVER;
    }
  })
  .optional()
  .describe(
    'Quirks to set on top of the profile, each to true, false or a value of its own, such as { "reflow": true, "deccolm-only-clears": "when-set" }',
  );
const text = z.string();
const place = z.int().min(0);

/** What a person, a script or an agent does with a session. */
export const SESSION_OPERATIONS = {
  start: z
    .strictObject({
      cmd: z.string().describe("A line for the system's shell"),
      cols: z.int().default(100),
      rows: z.int().default(30),
      sid: z
        .union([sid, z.literal('')], ID_RULE)
        .nullish()
        .describe('An id of your choice'),
      cwd: z.string().nullish().describe("The program's folder; the caller's by default"),
      env: z.record(z.string(), z.string()).nullish().describe('Added to the environment'),
      profile: profile.default('default'),
      quirks,
      record_input: z.boolean().default(false).describe('Keep what is typed in the recording'),
      allow_window_ops: z
        .boolean()
        .default(false)
        .describe('Let the program resize the terminal and read its title, clipboard and cells'),
    })
    .describe('Run a program on a terminal in the background. Close the session when done.'),
  snapshot: z
    .strictObject({ sid, as_json: withJson.default(false) })
    .describe('Read the screen, with its selection, status bar and errors. Rows count from 0.'),
  send_text: z.strictObject({ sid, text }).describe('Type text, without Enter.'),
  send_line: z.strictObject({ sid, text }).describe('Type text, then Enter.'),
  send_keys: z
    .strictObject({
      sid,
      keys: z.array(z.string()),
      type: z
        .enum(['press', 'repeat', 'release'])
        .default('press')
        .describe("A release is for a program that asked for them by kitty's protocol"),
    })
    .describe('Press keys, such as Enter, Tab, Escape, Up, PageDown, F5, q, C-c, M-x or C-S-Left.'),
  focus: z
    .strictObject({ sid, focused: z.boolean() })
    .describe('Tell a program that listens for it that its window got or lost the focus.'),
  paste: z
    .strictObject({ sid, text })
    .describe('Paste text, in brackets if the program asked for them.'),
  mouse: z
    .strictObject({
      sid,
      event: z.enum([
        'click',
        'press',
        'release',
        'drag',
        'move',
        'scroll_up',
        'scroll_down',
        'scroll_left',
        'scroll_right',
      ]),
      row: place,
      col: place,
      button: z.enum(['left', 'middle', 'right']).default('left'),
      modifiers: z.array(z.enum(['shift', 'alt', 'ctrl'])).default([]),
    })
    .describe('Use the mouse on a cell, in a program that listens to it. Rows count from 0.'),
  wait_ready: z
    .strictObject({
      sid,
      marker: pattern.nullish(),
      max_wait_ms: timeout,
      quiet_ms: duration.default(200),
      as_json: asJson,
    })
    .describe(
      'Wait until the marker shows (MARKER), output pauses (STABLE) or time ends (TIMEOUT).',
    ),
  wait_regex: z
    .strictObject({ sid, pattern, timeout_ms: timeout, as_json: asJson })
    .describe('Wait until the screen matches a regular expression.'),
  wait_any: z
    .strictObject({ sid, patterns: z.array(pattern).min(1), timeout_ms: timeout, as_json: asJson })
    .describe('Wait for one of several regular expressions; the earliest in the list wins a tie.'),
  wait_change: z
    .strictObject({ sid, baseline_hash: baseline, timeout_ms: timeout, as_json: asJson })
    .describe("Wait until the screen's text differs from the one with this hash."),
  wait_visual_change: z
    .strictObject({ sid, baseline_hash: baseline, timeout_ms: timeout, as_json: asJson })
    .describe('Wait until text, styles or cursor differ from those with this visual_hash.'),
  alive: z.strictObject({ sid }).describe('Tell whether the program still runs, or how it ended.'),
  resize: z
    .strictObject({ sid, cols: z.int(), rows: z.int() })
    .describe('Resize the PTY and the screen together.'),
  close: z.strictObject({ sid }).describe('End the program and all that it started.'),
  list_sessions: z.strictObject({}).describe('List the sessions, whoever started them.'),
};

/** Who is calling the daemon. A client sends this once, before its first request. */
export const CALLER = z.object({
  cwd: z.string(),
  env: z.record(z.string(), z.string().optional()),
  surface: z.enum(['command', 'mcp', 'page']),
  /** Its sessions end when its connection does. */
  tied: z.boolean(),
});
export type Caller = z.output<typeof CALLER>;

const character = z.string().regex(/^.$/su);

/** An `InputAction`. The daemon encodes it, since only its terminal has the latest modes. */
const action = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('key'),
    key: z.union([character, z.enum([...KEY_NUMBERS.keys()])]),
    modifiers: z.int().min(0).max(255),
    type: z.enum(['press', 'repeat', 'release']),
    shifted: character.optional(),
    base: character.optional(),
    text: character.optional(),
  }),
  z.strictObject({
    ...SESSION_OPERATIONS.mouse.omit({ sid: true }).shape,
    kind: z.literal('mouse'),
    pixel: z.strictObject({ x: place, y: place }).optional(),
  }),
  z.strictObject({ kind: z.literal('paste'), text }),
  z.strictObject({ kind: z.literal('text'), text }),
  z.strictObject({ kind: z.literal('focus'), focused: z.boolean() }),
]);

const follower = z.string().max(64);

/** How a session's bytes travel: to a page that watches it, and into an export. */
const STREAM_OPERATIONS = {
  send_bytes: z.strictObject({ sid, base64: z.base64url() }),
  send_action: z.strictObject({ sid, action }),
  follow: z.strictObject({ sid, follower }),
  unfollow: z.strictObject({ sid, follower }),
  recording: z.strictObject({ sid, offset: place, event: place }),
};

export const DAEMON_OPERATIONS = { ...SESSION_OPERATIONS, ...STREAM_OPERATIONS };

/** The real terminals, which `vtlab serve` runs for the page. */
export const BACKEND_OPERATIONS = {
  list_backends: z.strictObject({}),
  run_backend: z.strictObject({
    backend: z.string(),
    script: z.string(),
    styles: z.boolean().optional(),
    scrollback: z.boolean().optional(),
  }),
};

export const OPERATIONS = { ...DAEMON_OPERATIONS, ...BACKEND_OPERATIONS };

export type OperationName = keyof typeof OPERATIONS;
export type DaemonOperationName = keyof typeof DAEMON_OPERATIONS;

/** The arguments as a caller gives them, and as a handler gets them, with the defaults filled in. */
export type Arguments<Name extends OperationName> = z.input<(typeof OPERATIONS)[Name]>;
export type Checked<Name extends OperationName> = z.output<(typeof OPERATIONS)[Name]>;

/** Checks data against a schema, and throws one line that names the first fault. */
export function check<Schema extends z.ZodType>(schema: Schema, data: unknown): z.output<Schema> {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0];
  throw new Error(path.length > 0 ? `${path.join('.')}: ${message}` : message);
}

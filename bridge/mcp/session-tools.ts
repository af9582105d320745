// Every session operation is a tool of the same name, with the same arguments and the same reply.
import { z } from 'zod';
import { SESSION_OPERATIONS, sid, type Call } from '../../engine/protocol/index.ts';
import { exportAs } from '../session/export.ts';
import { tool, type Label, type Tool } from './tool.ts';

const LABELS: Record<keyof typeof SESSION_OPERATIONS, Label> = {
  start: ['Start a program', 'drives'],
  snapshot: ['Read the screen', 'reads'],
  send_text: ['Type text', 'drives'],
  send_line: ['Type a line', 'drives'],
  send_keys: ['Press keys', 'drives'],
  focus: ['Report the focus', 'drives'],
  paste: ['Paste text', 'drives'],
  mouse: ['Use the mouse', 'drives'],
  wait_ready: ['Wait for a marker or a pause', 'reads'],
  wait_regex: ['Wait for a pattern', 'reads'],
  wait_any: ['Wait for one of several patterns', 'reads'],
  wait_change: ['Wait for the text to change', 'reads'],
  wait_visual_change: ['Wait for any visible change', 'reads'],
  alive: ['Check whether the program runs', 'reads'],
  resize: ['Resize the terminal', 'adjusts'],
  close: ['Close a session', 'ends'],
  list_sessions: ['List the sessions', 'reads'],
};

/** A reply carries the export twice, as text and as structured content, in one message. */
const LONGEST_EXPORT = 1024 * 1024;

const EXPORT = z
  .strictObject({
    sid,
    format: z.enum(['vt', 'link']).default('vt'),
    with_input: z
      .boolean()
      .default(false)
      .describe('For a link: keep what was typed, passwords too'),
  })
  .describe('The session so far as a .vt script, or as a link that opens it in the lab.');

export function sessionTools(call: Call): Record<string, Tool> {
  const names = Object.keys(SESSION_OPERATIONS) as (keyof typeof SESSION_OPERATIONS)[];
  const operations = names.map((name) => [
    name,
    tool(SESSION_OPERATIONS[name], LABELS[name], (args, signal) => call(name, args, signal)),
  ]);
  return {
    ...Object.fromEntries(operations),
    export: tool(EXPORT, ['Export a session', 'reads'], async ({ sid, format, with_input }) => {
      const exported = await exportAs(call, sid, format, { withInput: with_input });
      const { length } = 'link' in exported ? exported.link : exported.script;
      if (length <= LONGEST_EXPORT) return exported;
      throw new Error(
        `the export is over 1 MiB; write it to a file with: vtlab session export --id ${sid}`,
      );
    }),
  };
}

import { importScript } from '../../../engine/lab/import/index.ts';

export const latin1 = (bytes: Uint8Array) => Buffer.from(bytes).toString('latin1');

/** What a paste sends, as text. Anything in it that cannot be read is a failure. */
export function sent(input, options = {}) {
  const { script, warnings } = importScript(input, options);
  const unread = warnings.filter((warning) => warning.unread);
  if (unread.length > 0) throw new Error(JSON.stringify(unread));
  return Buffer.from(script.bytes);
}

/** The lines that cannot be read, each with its reason. */
export function unread(input, options = {}) {
  return importScript(input, options)
    .warnings.filter((warning) => warning.unread)
    .map(({ line, message }) => `${line}: ${message}`);
}

/** The parts of a file of samples, between lines of four dashes. */
export const samplesIn = (text: string) => text.split(/^----\n/m).filter(Boolean);

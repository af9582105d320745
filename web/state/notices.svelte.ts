import { untrack } from 'svelte';

export interface Notice {
  text: string;
  tone?: 'info' | 'warning' | 'error';
  actions?: { label: string; run: () => unknown }[];
  /** Stays until it is dismissed, as an error always does. */
  sticky?: boolean;
  /** A notice replaces an earlier one on the same topic. By default the topic is its text. */
  topic?: string;
}

const SHOWN_AT_ONCE = 3;
const LIFETIME_MS = { plain: 4_000, withActions: 12_000 };

class Notices {
  shown = $state.raw<Notice[]>([]);

  dismiss(which: Notice | string): void {
    this.shown = untrack(() => this.shown).filter(
      (notice) => notice !== which && (notice.topic ?? notice.text) !== which,
    );
  }
}

export const notices = new Notices();

/** Shows a message in the page's line of notices, and returns the function that removes it. */
export function notify(notice: Notice): () => void {
  const dismiss = (): void => notices.dismiss(notice);
  notices.dismiss(notice.topic ?? notice.text);
  notices.shown = [...untrack(() => notices.shown), notice].slice(-SHOWN_AT_ONCE);
  if (!notice.sticky && notice.tone !== 'error') {
    const needsReading = notice.actions || notice.tone === 'warning';
    setTimeout(dismiss, needsReading ? LIFETIME_MS.withActions : LIFETIME_MS.plain);
  }
  return dismiss;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** An error's message with a capital letter, to stand by itself. */
export function sentenceOf(error: unknown): string {
  return messageOf(error).replace(/^./, (first) => first.toUpperCase());
}

export function reportError(error: unknown): void {
  notify({ text: sentenceOf(error), tone: 'error' });
}

/** Runs something that the user asked for, and tells them if it fails. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    reportError(error);
  }
}

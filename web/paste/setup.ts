import { classify } from '../../engine/light.ts';
import { editor } from '../state/editor.svelte.ts';
import { incoming } from './incoming.svelte.ts';
import { inputOffer } from './input-offer.svelte.ts';

/** Enough to tell what a paste is; the reading itself is a worker's. */
const HEAD_LENGTH = 32_768;

export function setup(): void {
  editor.onPaste = (text) => {
    const { format, doubt } = classify(text.slice(0, HEAD_LENGTH));
    const isOwn =
      !doubt && (format.name === 'vt' || (format.name === 'text' && !text.includes('\x1b')));
    // In a comment or a directive, a paste is only ever text.
    if (!text.includes('\n') && incoming.isInSilentLine()) return false;
    if (isOwn) {
      // The editor takes this paste itself, right after this returns.
      setTimeout(() => void inputOffer.consider(text));
      return false;
    }
    void incoming.paste(text, format.name);
    return true;
  };
}

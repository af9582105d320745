// A paste that is a key, a mouse report or a reply: the bar offers it to the Keys view.
import type { AsInput } from '../../engine/lab/timeline/index.ts';
import { editorApi } from '../state/editor.svelte.ts';
import { scripts } from '../state/scripts.svelte.ts';

const LONGEST = 16_384;

class InputOffer {
  /** With the script's text after the paste. An edit ends the offer. */
  #found = $state.raw<{ input: AsInput; text: string } | null>(null);

  get shown(): AsInput | null {
    return this.#found?.text === scripts.current.text ? this.#found.input : null;
  }

  /** Call it once the paste is in the script. `pasted` is in script notation. */
  async consider(pasted: string): Promise<void> {
    if (pasted.length > LONGEST) return;
    const { text } = scripts.current;
    const input = await editorApi.textAsInput(pasted).catch(() => null);
    this.#found = input && { input, text };
  }

  dismiss(): void {
    this.#found = null;
  }
}

export const inputOffer = new InputOffer();

import { untrack } from 'svelte';
import { attempt } from './notices.svelte.ts';

export interface Command {
  id: string;
  title: string;
  group: string;
  /** Such as `F10`, `?` or `Mod+Shift+P`, where Mod is Command on a Mac and Control elsewhere. */
  keys?: string[];
  run: () => unknown;
  enabled?: () => boolean;
}

const IS_MAC = /Mac|iPhone|iPad/.test(navigator.platform);
const TEXT_FIELDS =
  'input:not([type=checkbox], [type=radio], [type=range]), textarea, select, .monaco-editor';
/** In these fields, undo acts on the field's text. In the editor and size fields, on the script. */
const OWN_UNDO = 'input:is([type=text], [type=search], :not([type])), textarea:not(.inputarea)';
const ARROW_WIDGETS =
  '[role=separator], [role=tab], [role=menu], [data-takes-arrows], input:not([type=checkbox])';
const PRESSABLE = 'button, summary, input:is([type=checkbox], [type=radio])';
const NUMBER_FIELDS = 'input:is([type=number], [inputmode=numeric])';
/** A click leaves the focus on these, though the user is done with them. */
const DONE_AFTER_CLICK = `:is(${PRESSABLE}, select, [role=tab]):not([role=menu] *)`;

/** The element that has the focus, if it got it by a click and not by a key. */
let clicked: EventTarget | null = null;
let isPointing = false;
addEventListener(
  'pointerdown',
  () => ([isPointing, clicked] = [true, document.activeElement]),
  true,
);
addEventListener('keydown', () => (isPointing = false), true);
addEventListener('focusin', ({ target }) => (clicked = isPointing ? target : null), true);

function matches(keys: string, event: KeyboardEvent): boolean {
  const parts = keys.split(/\+(?=.)/);
  const key = parts.pop()!;
  const pressed = event.key === ' ' ? 'Space' : event.key;
  // Alt changes a letter on a Mac, and some layouts have no Latin letters.
  const byPlace = event.altKey || (parts.includes('Mod') && !/^[ -~]/.test(event.key));
  // Which punctuation needs Shift depends on the layout.
  const isPunctuation = /^[^a-z0-9]$/i.test(key);
  return (
    (pressed.toLowerCase() === key.toLowerCase() || (byPlace && event.code === `Key${key}`)) &&
    parts.includes('Mod') === (IS_MAC ? event.metaKey : event.ctrlKey) &&
    !(IS_MAC ? event.ctrlKey : event.metaKey) &&
    parts.includes('Alt') === event.altKey &&
    (isPunctuation || parts.includes('Shift') === event.shiftKey)
  );
}

/** Whether the focused element has a use of its own for this key. */
function belongsToTarget(event: KeyboardEvent): boolean {
  const within = (selector: string): boolean =>
    event.target instanceof Element && event.target.closest(selector) !== null;
  if (within('[data-takes-all-keys], dialog')) return true;
  if (within(OWN_UNDO) && ['Mod+Z', 'Mod+Shift+Z', 'Mod+Y'].some((keys) => matches(keys, event)))
    return true;
  const moves = /^(Arrow|Home|End|Page)/.test(event.key);
  if (event.ctrlKey || event.metaKey || event.altKey)
    return moves && within(TEXT_FIELDS) && (IS_MAC || !event.altKey);
  if (/^F\d/.test(event.key) || within('[data-takes-no-keys]')) return false;
  if (event.target === clicked && within(DONE_AFTER_CLICK)) return event.key === 'Enter';
  if (moves && within(ARROW_WIDGETS)) return true;
  if (event.key === 'Enter') return within(`${PRESSABLE}, ${TEXT_FIELDS}, a`);
  if (event.key === ' ' && within(NUMBER_FIELDS)) return false;
  if (event.key === ' ' && within(PRESSABLE)) return true;
  return within(TEXT_FIELDS);
}

/** A shortcut as this system's keyboard shows it. */
export function keyLabel(keys: string): string {
  const arrows: Record<string, string> = { Left: '←', Right: '→', Up: '↑', Down: '↓' };
  return keys
    .replace('Mod+', IS_MAC ? '⌘' : 'Ctrl+')
    .replace(/Arrow(\w+)/, (_, way: string) => arrows[way]);
}

/** All that the palette lists and that shortcuts run. */
class Commands {
  all = $state.raw<Command[]>([]);

  /** Returns the function that removes them again. */
  register(...added: Command[]): () => void {
    this.all = [...untrack(() => this.all), ...added];
    return () => {
      this.all = this.all.filter((command) => !added.includes(command));
    };
  }

  get available(): Command[] {
    return this.all.filter((command) => command.enabled?.() ?? true);
  }

  run(id: string): void {
    const command = this.available.find((each) => each.id === id);
    if (command) void attempt(command.run);
  }

  handleKey(event: KeyboardEvent): void {
    if (!event.key || event.isComposing || belongsToTarget(event)) return;
    const command = this.available.find(({ keys }) => keys?.some((each) => matches(each, event)));
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    void attempt(command.run);
  }
}

export const commands = new Commands();

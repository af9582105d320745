import { MediaQuery } from 'svelte/reactivity';
import type { GridName, ScreenName } from '../../engine/terminal/index.ts';
import { Setting } from './setting.svelte.ts';

export type ViewName = 'compare' | 'reference' | 'keys';
export type DialogName =
  'run' | 'lessons' | 'export' | 'presets' | 'drafts' | 'share' | 'palette' | 'shortcuts';
export type TabName = 'trace' | 'problems' | 'replies' | 'blame';

/** What the user asked "who set this?" of. */
export type Subject =
  | { kind: 'cell'; row: number; col: number; grid: GridName }
  | { kind: 'cursor' | 'pen' | 'screen' }
  | { kind: 'mode'; id: string };

/** What the page has open. None of it changes what the script does. */
class Ui {
  view = $state<ViewName | null>(null);
  viewArgument = $state<string | null>(null);
  dialog = $state<DialogName | null>(null);
  /** A screen that the engine's grid shows though the terminal hides it. */
  peek = $state<ScreenName | null>(null);
  /** How many rows of scrollback the engine's grid is asked to show. */
  scrolledBack = $state(0);
  /** Keeps the lesson's pane open though the script has no goal yet. */
  lesson = $state(false);
  embed = $state(false);
  /** Gives the screens all the room between the toolbar and the timeline. */
  enlarged = $state(false);

  readonly theme = new Setting<'system' | 'light' | 'dark'>('theme', 'system');
  readonly showPeer = new Setting<boolean>('show-peer', true);
  readonly showHidden = new Setting<boolean>('show-hidden', true);
  readonly showHints = new Setting<boolean>('show-hints', true);

  readonly #prefersDark = new MediaQuery('prefers-color-scheme: dark');
  readonly #narrow = new MediaQuery('width < 760px');
  readonly #coarse = new MediaQuery('pointer: coarse');
  #subject = $state.raw<Subject | null>(null);
  #tab = $state<TabName>('trace');
  /** What the user has chosen since they last asked for a script. */
  #chosen = { view: false, tab: false };

  get dark(): boolean {
    return this.theme.value === 'system' ? this.#prefersDark.current : this.theme.value === 'dark';
  }

  /** True at a phone's width, where the panes stack. */
  get narrow(): boolean {
    return this.#narrow.current;
  }

  /** True where controls are made for a finger. An embed is narrow on a laptop too. */
  get touch(): boolean {
    return this.narrow && (!this.embed || this.#coarse.current);
  }

  get tab(): TabName {
    return this.#tab;
  }

  set tab(tab: TabName) {
    this.#tab = tab;
    this.#chosen.tab = true;
  }

  get subject(): Subject | null {
    return this.#subject;
  }

  set subject(subject: Subject | null) {
    this.#subject = subject;
    if (subject) [this.#tab, this.enlarged] = ['blame', false];
    else if (this.tab === 'blame') this.#tab = 'trace';
  }

  /** The cell of the screen that the user has chosen. */
  get cell(): { row: number; col: number } | null {
    const subject = this.#subject;
    const isOnScreen = subject?.kind === 'cell' && subject.grid === 'active';
    return isOnScreen ? { row: subject.row, col: subject.col } : null;
  }

  openView(view: ViewName, argument: string | null = null): void {
    this.#showView(view, argument);
    this.#chosen.view = true;
  }

  closeView(): void {
    this.#showView(null, null);
    this.#chosen.view = true;
  }

  /** Call it when a script is asked for. What the user chooses while it loads outranks its offers. */
  expectScript(): void {
    this.#chosen = { view: false, tab: false };
  }

  /** The view that comes with a script; `null` for the screens. */
  offerView(view: ViewName | null, argument: string | null = null): void {
    if (!this.#chosen.view) this.#showView(view, argument);
  }

  offerTab(tab: TabName): void {
    if (!this.#chosen.tab) this.#tab = tab;
  }

  openDialog(dialog: DialogName): void {
    this.dialog = dialog;
  }

  closeDialog(): void {
    this.dialog = null;
  }

  #showView(view: ViewName | null, argument: string | null): void {
    if (view) this.enlarged = false;
    this.view = view;
    this.viewArgument = argument;
  }
}

export const ui = new Ui();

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
  tab = $state<TabName>('trace');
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

  get subject(): Subject | null {
    return this.#subject;
  }

  set subject(subject: Subject | null) {
    this.#subject = subject;
    if (subject) [this.tab, this.enlarged] = ['blame', false];
    else if (this.tab === 'blame') this.tab = 'trace';
  }

  /** The cell of the screen that the user has chosen. */
  get cell(): { row: number; col: number } | null {
    const subject = this.#subject;
    const isOnScreen = subject?.kind === 'cell' && subject.grid === 'active';
    return isOnScreen ? { row: subject.row, col: subject.col } : null;
  }

  openView(view: ViewName, argument: string | null = null): void {
    this.enlarged = false;
    this.view = view;
    this.viewArgument = argument;
  }

  closeView(): void {
    this.view = this.viewArgument = null;
  }

  openDialog(dialog: DialogName): void {
    this.dialog = dialog;
  }

  closeDialog(): void {
    this.dialog = null;
  }
}

export const ui = new Ui();

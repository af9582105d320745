import { isEngine } from '../../engine/light.ts';
import type { Choice, Picks } from '../../worker/compare.worker.ts';
import { PerScript } from '../state/scripts.svelte.ts';
import { Setting } from '../state/setting.svelte.ts';

/** Stands for every terminal, so that one which is offered later is switched on too. */
const ALL = '*';

/** Which backends are compared with the engine, and how. This browser remembers it. */
class Choices {
  /** The backends that the page and its bridge have, once the worker has listed them. */
  known = $state.raw<string[]>([]);
  /** A link's own choice. It holds for that script alone, and leaves the settings as they are. */
  readonly ofLink = new PerScript<{ sent: string[]; picks: Picks } | null>('link-picks', null);
  readonly offered = $derived([...new Set([...this.known, ...(this.ofLink.value?.sent ?? [])])]);
  readonly terminals = $derived(this.offered.filter((name) => !isEngine(name)));
  readonly #styles = new Setting<boolean>('compare-styles', true);
  readonly #scrollback = new Setting<boolean>('compare-scrollback', true);
  readonly #names = new Setting<string>('compare-with', ALL);

  get picks(): Picks {
    return (
      this.ofLink.value?.picks ?? {
        with: ['vtlab', ...this.#names.value.split(',')],
        styles: this.#styles.value,
        scrollback: this.#scrollback.value,
      }
    );
  }

  change(changes: Partial<Picks>): void {
    const [link, picks] = [this.ofLink.value, { ...this.picks, ...changes }];
    if (link) return void (this.ofLink.value = { ...link, picks });
    this.#names.value = picks.with.filter((name) => name !== 'vtlab').join(',');
    this.#styles.value = picks.styles;
    this.#scrollback.value = picks.scrollback;
  }

  has(name: string): boolean {
    const names = this.picks.with;
    if (name === 'vtlab' && !names.some(isEngine)) return true;
    return names.includes(name) || (!isEngine(name) && names.includes(ALL));
  }

  toggle(name: string): void {
    const names = this.offered.filter((each) => this.has(each) !== (each === name));
    const hasAll = this.terminals.every((each) => names.includes(each));
    this.change({ with: hasAll ? [...names.filter(isEngine), ALL] : names });
  }

  get value(): Choice {
    return {
      ...this.picks,
      with: this.offered.filter((name) => this.has(name)),
      optional: this.terminals.every((name) => this.has(name)),
    };
  }
}

export const choices = new Choices();

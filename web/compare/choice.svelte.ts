import { isEngine } from '../../engine/light.ts';
import type { Choice } from '../../worker/compare.worker.ts';
import { Setting } from '../state/setting.svelte.ts';

/** Stands for every terminal, so that one which is offered later is switched on too. */
const ALL = '*';

/** Which backends are compared with the engine, and how. This browser remembers it. */
class Choices {
  /** Every backend that there is to choose from, once the worker has listed them. */
  offered = $state.raw<string[]>([]);
  readonly terminals = $derived(this.offered.filter((name) => !isEngine(name)));
  readonly styles = new Setting<boolean>('compare-styles', true);
  readonly scrollback = new Setting<boolean>('compare-scrollback', true);
  readonly #names = new Setting<string>('compare-with', ALL);

  has(name: string): boolean {
    const names = this.#names.value.split(',');
    return name === 'vtlab' || names.includes(name) || (!isEngine(name) && names.includes(ALL));
  }

  toggle(name: string): void {
    const names = this.offered.filter((each) => this.has(each) !== (each === name));
    const hasAll = this.terminals.every((each) => names.includes(each));
    this.#names.value = (hasAll ? [...names.filter(isEngine), ALL] : names).join(',');
  }

  get value(): Choice {
    return {
      with: this.offered.filter((name) => this.has(name)),
      optional: this.terminals.every((name) => this.has(name)),
      styles: this.styles.value,
      scrollback: this.scrollback.value,
    };
  }
}

export const choices = new Choices();

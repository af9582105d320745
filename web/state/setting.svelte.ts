/** A preference that this browser remembers. Without storage it lasts until the page closes. */
export class Setting<T extends string | number | boolean> {
  readonly #key: string;
  #value: T;

  constructor(name: string, initial: T) {
    this.#key = `vtlab:v1:${name}`;
    this.#value = $state(this.#stored(initial));
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    this.#value = value;
    try {
      localStorage.setItem(this.#key, JSON.stringify(value));
    } catch {
      // Storage is blocked or full, and a preference is not worth a message.
    }
  }

  #stored(initial: T): T {
    try {
      const stored: unknown = JSON.parse(localStorage.getItem(this.#key) ?? 'null');
      return typeof stored === typeof initial ? (stored as T) : initial;
    } catch {
      return initial;
    }
  }
}

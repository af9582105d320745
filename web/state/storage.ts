/** vtlab's keys in one of the browser's stores. Either may be blocked or full. */
class Store {
  constructor(private readonly name: 'localStorage' | 'sessionStorage') {}

  /** The caller checks the value's shape where a wrong one could do harm. */
  get<T>(key: string): T | undefined {
    try {
      return (JSON.parse(this.getText(key)) as T) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** Whether it was stored. `undefined` removes the key. */
  set(key: string, value: unknown): boolean {
    return this.setText(key, JSON.stringify(value) ?? '');
  }

  /** Empty if there is none. */
  getText(key: string): string {
    try {
      return window[this.name].getItem(PREFIX + key) ?? '';
    } catch {
      return '';
    }
  }

  setText(key: string, text: string): boolean {
    try {
      if (text) window[this.name].setItem(PREFIX + key, text);
      else window[this.name].removeItem(PREFIX + key);
      return true;
    } catch {
      return false;
    }
  }

  keys(start: string): string[] {
    try {
      return Object.keys(window[this.name])
        .filter((key) => key.startsWith(PREFIX + start))
        .map((key) => key.slice(PREFIX.length));
    } catch {
      return [];
    }
  }
}

export const PREFIX = 'vtlab:v1:';

/** Shared by all tabs, and lasting. */
export const browserStore = new Store('localStorage');
/** Only for this tab. It survives a reload. */
export const tabStore = new Store('sessionStorage');

export function newId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

// The syntax of a command of kitty's graphics protocol: `key=value,…;base64`.

const LETTERS = { a: 'tTqpdfac', d: 'aAiIcCfFnNpPqQrRxXyYzZ', t: 'dfts', o: 'z' };
const UNSIGNED = 'fmiIpqwhxyvsSOcrXYCUPQN';
const SIGNED = 'zHV';

type Each<Text> = Text extends `${infer First}${infer Rest}` ? First | Each<Rest> : never;

/** A key that is left out is 0, or empty. */
export type Keys = Record<keyof typeof LETTERS, string> &
  Record<Each<typeof UNSIGNED | typeof SIGNED>, number>;

const NO_KEYS = {
  ...{ a: '', d: '', t: '', o: '' },
  ...Object.fromEntries([...UNSIGNED, ...SIGNED].map((key) => [key, 0])),
} as Keys;

/** The keys, or the pair that is wrong. */
export function readKeys(text: string): Keys | string {
  const keys: Record<string, string | number> = { ...NO_KEYS };
  for (const pair of text === '' ? [] : text.replace(/,$/, '').split(',')) {
    const [, key, value] = /^(\w)=(-?\d{1,10}|\w)$/.exec(pair) ?? [];
    if (!(key in NO_KEYS)) return pair;
    if (key in LETTERS) {
      if (!LETTERS[key as keyof typeof LETTERS].includes(value)) return pair;
      keys[key] = value;
    } else {
      const size = SIGNED.includes(key) ? Math.abs(Number(value)) : Number(value);
      if (!(size >= 0 && size < 2 ** 32)) return pair;
      keys[key] = SIGNED.includes(key) ? Number(value) | 0 : size;
    }
  }
  return keys as Keys;
}

/** Null if it is not base64. The padding may be left out. */
export function readPayload(text: string): Uint8Array | null {
  try {
    const binary = atob(text);
    const bytes = new Uint8Array(binary.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
    return bytes;
  } catch {
    return null;
  }
}

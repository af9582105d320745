import {
  excerpt,
  firstInvalidUtf8,
  fromUtf8,
  MAX_SCRIPT_BYTES,
  TOO_BIG,
} from '../script/language.ts';
import { fromBase64 } from './base64.ts';
import { inflate } from './inflate.ts';
import {
  LinkError,
  MAX_EVIDENCE_LENGTH,
  RESERVED_KEY,
  START,
  type Link,
  type LinkView,
} from './link.ts';

/** Reads a link of any host, or its fragment. Throws a LinkError. */
export function readLink(link: string): Link {
  const start = START.exec(link.slice(0, 2048));
  if (!start) {
    throw new LinkError(
      'not-a-link',
      'this is no vtlab link: it has no #v1=, #script= or #preset=',
    );
  }
  const form = start[1].toLowerCase();
  const rest = link.slice(start[0].length).trimEnd();
  // In a link made by hand, an & that no view key follows belongs to the script.
  const [payload, ...after] = (/^\s*</.test(link) ? rest.replace(/>$/, '') : rest).split(
    form === 'script' ? /&(?=[a-z][\w-]*=)/ : '&',
  );
  const before = start[0].slice(start[0].indexOf('#') + 1).split('&');
  const view = readView([...before, ...after]);
  if (form === 'v1') return { text: unpack(payload), view };
  if (form === 'script') return { text: percentDecode(payload), view };
  if (form === 'preset') return { preset: presetId(payload), view };
  throw new LinkError(
    'newer',
    `this link (#${form}=) was made by a newer vtlab: update to open it`,
  );
}

function cutShort(): LinkError {
  return new LinkError(
    'cut-short',
    'this link was cut short, perhaps by a chat program: ask for the whole link or for the file',
  );
}

function damaged(how: string): LinkError {
  return new LinkError('damaged', `this link is damaged: ${how}`);
}

function unpack(payload: string): string {
  // Mail wraps long links, and a sentence may end after one.
  const digits = payload
    .replace(/\s+|%20|%0A|%0D/gi, '')
    .replace(/(%3D|%E2%80%A6|[=.,;:!?)\]>'"`…]){1,9}$/i, '');
  if (/…|\.\.\.|%E2%80%A6/i.test(digits)) throw cutShort();
  const packed = fromBase64(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
  if (!packed) throw damaged('what follows #v1= is not base64url');
  if (packed.length === 0) throw cutShort();
  const { bytes, fault } = inflate(packed);
  if (fault === 'too-big') throw new LinkError('too-big', TOO_BIG);
  if (fault === 'cut-short') throw cutShort();
  if (fault) throw damaged('its script does not inflate; part of it was changed or cut out');
  if (firstInvalidUtf8(bytes) >= 0) throw damaged('its script is not UTF-8');
  return fromUtf8(bytes).replace(/^\ufeff/, '');
}

function percentDecode(payload: string): string {
  if (/%[0-9a-f]$/i.test(payload.slice(-2))) throw cutShort();
  const text = payload.replace(
    /(?:%[0-9a-f]{2}){1,4096}(?:%[89ab][0-9a-f])*/gi,
    (run, at: number) => {
      try {
        return decodeURIComponent(run);
      } catch {
        if (at + run.length >= payload.length - 1) throw cutShort();
        throw damaged(`${excerpt(run, 24)} is not UTF-8; write such a byte as \\xHH`);
      }
    },
  );
  if (text.length > MAX_SCRIPT_BYTES) throw new LinkError('too-big', TOO_BIG);
  return text;
}

function presetId(payload: string): string {
  const id = percentDecode(payload).replace(/\.vt$/, '');
  if (id === '') throw cutShort();
  if (id.split('/').every((part) => /^\w[\w.-]*$/.test(part))) return id;
  throw damaged(`"${excerpt(id)}" is not the path of a preset`);
}

/** A view key that makes no sense is ignored: the script matters more than the view. */
function readView(parts: string[]): LinkView {
  const all = new URLSearchParams(parts.join('&'));
  const count = (key: string): number => Number(/^\d{1,15}/.exec(all.get(key) ?? '')?.[0] ?? NaN);
  const view: LinkView = {};
  if (count('at') >= 0) view.at = { offset: count('at'), resizes: count('resizes') || 0 };
  // One character past the limit is enough for its reader to refuse it.
  if (all.has('evidence')) view.evidence = all.get('evidence')!.slice(0, MAX_EVIDENCE_LENGTH + 1);
  const keys = [...all].filter(([key]) => !RESERVED_KEY.test(key.toLowerCase()));
  if (keys.length > 0) view.keys = Object.fromEntries(keys);
  return view;
}

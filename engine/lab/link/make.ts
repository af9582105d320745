import { toBase64url } from '@exodus/bytes/base64.js';
import { deflateSync } from 'fflate';
import { MAX_SCRIPT_BYTES, TOO_BIG, toUtf8 } from '../script/language.ts';
import { isLocalLink, LinkError, RESERVED_KEY, type LinkTarget, type LinkView } from './link.ts';
import { shareableText, type ShareOptions } from './shareable.ts';

/** Where `vtlab serve` listens unless it is told otherwise. */
export const DEFAULT_BASE = 'http://127.0.0.1:7681/';

/** Chat programs and issue trackers start to cut links about here. */
export const LINK_WARNING_LENGTH = 8000;

export interface LinkOptions extends ShareOptions {
  /** The address of the page, or of a public copy. Its query and fragment are left out. */
  base?: string;
  view?: LinkView;
  /** Percent-encodes the script (`#script=`), where the default deflates it (`#v1=`). */
  readable?: boolean;
}

export function makeLink(target: LinkTarget, options: LinkOptions = {}): string {
  const { at, keys = {}, evidence } = options.view ?? {};
  const parts = [targetKey(target, options)];
  if (at) parts.push(`at=${at.offset}`);
  if (at?.resizes) parts.push(`resizes=${at.resizes}`);
  for (const [key, value] of Object.entries(keys)) {
    if (!RESERVED_KEY.test(key)) parts.push(`${percentEncode(key)}=${percentEncode(value)}`);
  }
  // Last, so that a link that is cut short loses this and keeps its script and its view.
  if (evidence) parts.push(`evidence=${percentEncode(evidence)}`);
  return `${(options.base || DEFAULT_BASE).replace(/[?#].*/s, '')}#${parts.join('&')}`;
}

function targetKey(target: LinkTarget, options: LinkOptions): string {
  if ('preset' in target) return `preset=${percentEncode(target.preset).replaceAll('%2F', '/')}`;
  const text = shareableText(target.text, options);
  const bytes = toUtf8(text);
  if (bytes.length > MAX_SCRIPT_BYTES) throw new LinkError('too-big', TOO_BIG);
  if (options.readable) return `script=${percentEncode(text)}`;
  return `v1=${toBase64url(deflateSync(bytes, { level: bytes.length < 1e6 ? 9 : 4 }))}`;
}

/** Also encodes what Markdown and chat programs take for the end of a link. */
function percentEncode(text: string): string {
  return encodeURIComponent(text.replace(/\p{Cs}/gu, '\ufffd')).replace(
    /[!'()*~]|\.$/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}

export interface LinkNote {
  kind: 'long' | 'local' | 'left-out';
  message: string;
}

/** What someone who is about to share this link should know. */
export function linkNotes(link: string): LinkNote[] {
  const notes: LinkNote[] = [];
  if (link.length > LINK_WARNING_LENGTH) {
    const length = link.length.toLocaleString('en-US');
    notes.push({
      kind: 'long',
      message:
        `This link has ${length} characters, and chat programs may cut one of over 8,000. ` +
        'Shrink the script, or save it and send the file.',
    });
  }
  if (isLocalLink(link)) {
    notes.push({
      kind: 'local',
      message:
        'This link points at your own machine or network, so a click on it does nothing for ' +
        "anyone else. They can paste it into any vtlab, or give it to vtlab compare 'LINK'.",
    });
  }
  return notes;
}

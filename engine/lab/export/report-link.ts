// The link at the end of a bug report.
import { withEvidence } from '../compare/evidence/pack.ts';
import type { Comparison } from '../compare/index.ts';
import {
  isLocalLink,
  LINK_WARNING_LENGTH,
  makeLink,
  readLink,
  type Link,
  type ShareOptions,
} from '../link/index.ts';
import type { Script } from '../script/index.ts';
import { block } from './markdown.ts';
import { LOCAL_REPORT_LINK } from './notes.ts';

const HOW_TO_OPEN =
  "This link points at its sender's own machine, but the whole case is inside it. To open it " +
  "anywhere, paste it into the editor of any vtlab, or run `vtlab compare 'LINK'`.";

export function linkSection(
  given: string,
  whole: Script,
  comparison: Comparison | undefined,
  options: ShareOptions,
): { parts: string[]; notes: string[] } {
  const forms = formsOf(given, whole, comparison, options);
  const link = forms.find(({ length }) => length <= LINK_WARNING_LENGTH);
  if (!link) return { parts: [], notes: ['The link is over 8,000 characters and was left out.'] };
  const notes =
    link === forms[0]
      ? []
      : ["The report's link would be too long with the screens, so it has none."];
  if (isLocalLink(link)) {
    return {
      parts: [HOW_TO_OPEN, block('url', `${link}\n`)],
      notes: [...notes, LOCAL_REPORT_LINK],
    };
  }
  const address = link.replace(/[()<> ]/g, (char) => `%${char.charCodeAt(0).toString(16)}`);
  return { parts: [`[Open this in vtlab](${address})`], notes };
}

/** The link with the screens, then without. Neither holds what was typed, unless that was asked for. */
function formsOf(
  given: string,
  whole: Script,
  comparison: Comparison | undefined,
  options: ShareOptions,
): string[] {
  let read: Link;
  try {
    read = readLink(given);
  } catch {
    // An address that is not a vtlab link is kept as the caller gave it.
    return [given];
  }
  const view = comparison ? withEvidence(whole, comparison, read.view) : read.view;
  const readable = /[#&]script=/.test(given);
  return [view, { ...view, evidence: undefined }].map((each) =>
    makeLink(read, { ...options, base: given, readable, view: each }),
  );
}

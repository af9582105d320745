import {
  isPageAddress,
  linkNotes,
  makeLink,
  type LinkView,
  type ShareOptions,
} from '../../engine/lab/link/index.ts';

export const SET_ADDRESS = 'Set VTLAB_URL to make links for a public copy.';

/** A link to a script: for the public copy that VTLAB_URL names, or else for a local one. */
export function linkTo(text: string, view?: LinkView, { withInput }: ShareOptions = {}): string {
  const base = process.env.VTLAB_URL?.trim();
  if (base && !isPageAddress(base)) {
    throw new Error(
      'VTLAB_URL must be the address of a vtlab page, such as https://example.org/lab/',
    );
  }
  return makeLink({ text }, { base, view, withInput });
}

export function notesOnLink(link: string): string[] {
  return linkNotes(link).map(({ kind, message }) =>
    kind === 'local' ? `${message} ${SET_ADDRESS}` : message,
  );
}

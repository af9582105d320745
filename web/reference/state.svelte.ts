/** The entry that the reference shows: `CUP`, `mode:?25`, `quirk:NAME`, `quirks`, or '' for none. */
export const reference = $state({ open: false, id: '' });

export function openReference(id = ''): void {
  reference.id = id;
  reference.open = true;
}

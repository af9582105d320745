/** What "no findings" means. The command and the page both say it. */
export const LINT_COVERS =
  'Checked: unknown or broken sequences, restores with no save, settings left at the end, repaints that flicker or spoil the scrollback, the known quirks, and widths on the measured terminals. Not checked: what is inside images, and the modes that a shell switches at its prompt.';

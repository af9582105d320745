/**
 * The field that a command wants focused.
 * The pane loads lazily, so the request waits here until it mounts.
 */
export const pendingFocus = $state<{ field: 'search' | 'subject' | null }>({ field: null });

export function focusWhenRequested(name: 'search' | 'subject'): (input: HTMLInputElement) => void {
  return (input) => {
    if (pendingFocus.field !== name) return;
    pendingFocus.field = null;
    input.focus();
    input.select();
  };
}

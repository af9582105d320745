/** The field that a command wants focused. Its pane may load later, and then grants the wish. */
export const wishes = $state<{ focus: 'search' | 'subject' | null }>({ focus: null });

export function focusOnWish(name: 'search' | 'subject'): (input: HTMLInputElement) => void {
  return (input) => {
    if (wishes.focus !== name) return;
    wishes.focus = null;
    input.focus();
    input.select();
  };
}

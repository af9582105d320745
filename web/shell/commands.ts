// The shell's own commands. Each feature registers its own.
import { zoom } from '../panels/zoom.svelte.ts';
import { analysis } from '../state/analysis.svelte.ts';
import { commands, type Command } from '../state/commands.svelte.ts';
import { editor } from '../state/editor.svelte.ts';
import { live } from '../state/live.svelte.ts';
import { attempt } from '../state/notices.svelte.ts';
import { playhead } from '../state/playhead.svelte.ts';
import { scripts } from '../state/scripts.svelte.ts';
import type { Setting } from '../state/setting.svelte.ts';
import { ui } from '../state/ui.svelte.ts';
import { copyText, download, fileStem } from '../ui/save.ts';
import { openFiles } from './features.ts';

const toggle = (setting: Setting<boolean>) => (): boolean => (setting.value = !setting.value);

function pickFile(): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  input.onchange = () => void attempt(() => openFiles([...input.files!]));
  input.click();
}

function toggleFollow(): void {
  editor.followsCaret = !editor.followsCaret;
  playhead.seek(editor.followsCaret ? { line: editor.caret.line } : null);
}

async function copyLink(): Promise<void> {
  const { currentLink } = await import('../share/link.ts');
  await copyText(await currentLink(), 'the link');
}

function focusRegion(by: number): void {
  const regions = [...document.querySelectorAll<HTMLElement>('main section[aria-label]')].filter(
    (region) => region.offsetParent,
  );
  const at = regions.findLastIndex((region) => region.contains(document.activeElement));
  const region = regions.at((Math.max(at, -by) + by) % regions.length)!;
  region.tabIndex = -1;
  const inner = '.monaco-editor textarea, [data-takes-arrows]:not(.viewport)';
  (region.querySelector<HTMLElement>(inner) ?? region).focus();
}

const GROUPS: Record<string, Omit<Command, 'group'>[]> = {
  Script: [
    {
      id: 'presets',
      title: 'Open a preset or a draft',
      keys: ['Mod+P'],
      run: () => ui.openDialog('presets'),
    },
    { id: 'drafts', title: 'Drafts', run: () => ui.openDialog('drafts') },
    { id: 'undo', title: 'Undo', keys: ['Mod+Z'], run: () => editor.revert('undo') },
    { id: 'redo', title: 'Redo', keys: ['Mod+Shift+Z', 'Mod+Y'], run: () => editor.revert('redo') },
    { id: 'open', title: 'Open a file', keys: ['Mod+O'], run: pickFile },
    {
      id: 'new',
      title: 'New script',
      run: () => scripts.open('@size 40x10\n', { label: 'a new script', link: '' }),
    },
    {
      id: 'save',
      title: 'Save as a .vt file',
      keys: ['Mod+S'],
      run: () => download(`${fileStem(analysis.info?.title)}.vt`, scripts.current.standalone),
    },
    {
      id: 'undo-load',
      title: 'Go back to the script before this one',
      run: () => history.back(),
      enabled: () => scripts.canGoBack,
    },
    { id: 'share', title: 'Share', run: () => ui.openDialog('share') },
    { id: 'copy-link', title: 'Copy a link', run: copyLink },
    { id: 'follow-caret', title: 'Follow the caret, or stop', run: toggleFollow },
    {
      id: 'show-at-caret',
      title: 'Show the state at the caret',
      keys: ['Mod+Enter'],
      run: () => playhead.seek(editor.caret),
    },
  ],
  View: [
    {
      id: 'palette',
      title: 'All commands',
      keys: ['Mod+K', 'F1'],
      run: () => ui.openDialog('palette'),
    },
    {
      id: 'shortcuts',
      title: 'Keyboard shortcuts',
      keys: ['?'],
      run: () => ui.openDialog('shortcuts'),
    },
    {
      id: 'keys',
      title: 'Keys and what they send',
      run: () => ui.openView('keys'),
    },
    { id: 'next-panel', title: 'Go to the next panel', keys: ['F6'], run: () => focusRegion(1) },
    {
      id: 'previous-panel',
      title: 'Go to the previous panel',
      keys: ['Shift+F6'],
      run: () => focusRegion(-1),
    },
    {
      id: 'close-view',
      title: 'Back to the screens',
      run: () => ui.closeView(),
      enabled: () => ui.view !== null,
    },
    { id: 'hints', title: 'Show or hide what each line does', run: toggle(ui.showHints) },
    {
      id: 'hidden',
      title: 'Show or hide empty cells, wraps and margins',
      run: toggle(ui.showHidden),
    },
    {
      id: 'enlarge',
      title: 'Enlarge the screens, or go back',
      keys: ['Z'],
      run: () => (ui.enlarged = !ui.enlarged),
    },
    { id: 'zoom-in', title: 'Zoom in on the screens', keys: ['+', '='], run: () => zoom.in() },
    { id: 'zoom-out', title: 'Zoom out of the screens', keys: ['-'], run: () => zoom.out() },
    { id: 'zoom-fit', title: 'Fit the screens', keys: ['0'], run: () => zoom.fit() },
    { id: 'peer', title: 'Show or hide xterm.js', run: toggle(ui.showPeer) },
    ...(['light', 'dark', 'system'] as const).map((theme) => ({
      id: `theme-${theme}`,
      title: `Use the ${theme} theme`,
      run: () => (ui.theme.value = theme),
      enabled: () => ui.theme.value !== theme,
    })),
  ],
};

export function registerShellCommands(): void {
  for (const [group, members] of Object.entries(GROUPS)) {
    // While a live program is shown there is no script to act on.
    const enabled = (): boolean => group !== 'Script' || live.program === null;
    commands.register(...members.map((command) => ({ enabled, ...command, group })));
  }
}

<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import FilePen from '@lucide/svelte/icons/file-pen';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import GitCompareArrows from '@lucide/svelte/icons/git-compare-arrows';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Link from '@lucide/svelte/icons/link';
  import SquareTerminal from '@lucide/svelte/icons/square-terminal';
  import { analysis } from '../state/analysis.svelte.ts';
  import { commands, keyLabel } from '../state/commands.svelte.ts';
  import { live } from '../state/live.svelte.ts';
  import { ui, type ViewName } from '../state/ui.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Menu from '../ui/Menu.svelte';
  import type { MenuItem } from '../ui/menu.ts';
  import { exportItems } from './features.ts';
  import Logo from './Logo.svelte';
  import ProfileControl from './ProfileControl.svelte';
  import SizeControl from './SizeControl.svelte';

  const MORE = [
    'new',
    'undo-load',
    'palette',
    'shortcuts',
    'theme-light',
    'theme-dark',
    'theme-system',
  ];
  const disabled = $derived(live.program !== null);

  function itemsOf(ids: string[]): MenuItem[] {
    return commands.available
      .filter(({ id }) => ids.includes(id))
      .map(({ title, keys, run }) => ({ label: title, detail: keys && keyLabel(keys[0]), run }));
  }

  function toggleView(view: ViewName): void {
    if (ui.view === view) ui.closeView();
    else ui.openView(view);
  }
</script>

<header>
  <Logo />
  <div class="ways">
    <Button
      label="Presets"
      {disabled}
      aria-haspopup="dialog"
      onclick={() => commands.run('presets')}
    >
      <ChevronDown size={13} />
    </Button>
    <Button
      label="Drafts"
      title="The scripts that this browser keeps for you"
      icon={FilePen}
      variant="ghost"
      {disabled}
      onclick={() => commands.run('drafts')}
    />
    <Button
      label="Open"
      title="Open a script or a recording, or drop one on the page"
      icon={FolderOpen}
      variant="ghost"
      {disabled}
      onclick={() => commands.run('open')}
    />
    <Button
      label="Run a program"
      icon={SquareTerminal}
      variant="ghost"
      onclick={() => ui.openDialog('run')}
    />
    <Button
      label="Lessons"
      icon={GraduationCap}
      variant="ghost"
      {disabled}
      onclick={() => ui.openDialog('lessons')}
    />
    <!-- A phone has no room for it, and has it under More. -->
    {#if !ui.narrow}
      <Button
        label="Keys"
        title="What a key, a click or a paste sends"
        icon={Keyboard}
        variant="ghost"
        pressed={ui.view === 'keys'}
        onclick={() => toggleView('keys')}
      />
    {/if}
    <Button
      label="Reference"
      icon={BookOpen}
      variant="ghost"
      pressed={ui.view === 'reference'}
      onclick={() => toggleView('reference')}
    />
  </div>
  <p class="muted truncated">
    <bdi>
      {live.program ? '' : (analysis.info?.title ?? '')}
    </bdi>
  </p>
  <div class="settings">
    <SizeControl />
    <ProfileControl />
  </div>
  <div class="outputs">
    <Button
      label="Compare"
      icon={GitCompareArrows}
      {disabled}
      pressed={ui.view === 'compare'}
      onclick={() => toggleView('compare')}
    />
    <Menu
      label="Export"
      {disabled}
      items={async () => [...itemsOf(['save']), ...(await exportItems())]}
    />
  </div>
  <div class="share">
    <Button
      label="Share"
      title={disabled ? 'Open the run as a script first' : undefined}
      icon={Link}
      variant="primary"
      {disabled}
      onclick={() => commands.run('share')}
    />
    <Menu
      label="More"
      icon={Ellipsis}
      iconOnly
      items={() => itemsOf(ui.narrow ? ['keys', ...MORE] : MORE)}
    />
  </div>
</header>

<style>
  header {
    display: grid;
    flex: none;
    grid-template-areas: 'logo ways title settings outputs share';
    grid-template-columns: auto auto minmax(0, 1fr) auto auto auto;
    align-items: center;
    gap: 6px;
    min-height: 44px;
    padding: 6px var(--s3) 6px var(--s4);
    border-bottom: 1px solid var(--border);
  }
  div {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .ways {
    grid-area: ways;
    gap: var(--s1);
  }
  p {
    grid-area: title;
    text-align: center;
  }
  .settings {
    grid-area: settings;
    margin-right: var(--s3);
  }
  .outputs {
    grid-area: outputs;
  }
  .share {
    grid-area: share;
    justify-content: end;
  }
  @media (760px <= width < 900px), (1160px <= width < 1400px) {
    .ways :global(.ghost svg) {
      display: none;
    }
  }
  /* Two lines: what opens a script, then its title, settings and outputs. */
  @media (width < 1160px) {
    header {
      grid-template:
        'logo ways ways ways share'
        'title title settings outputs outputs' / auto minmax(0, 1fr) auto auto auto;
      row-gap: var(--s2);
    }
    p {
      color: var(--text);
      font-weight: 600;
      text-align: left;
    }
    .outputs {
      justify-content: end;
    }
  }
  @media (width < 760px) {
    header {
      grid-template:
        'logo title share'
        'ways ways ways'
        'settings settings outputs' / auto minmax(0, 1fr) auto;
      column-gap: var(--s2);
      padding-inline: var(--s3);
      font-size: var(--text-s);
    }
    .ways {
      justify-content: space-between;
      gap: 0;
    }
    .ways :global(button) {
      flex: 0 1 auto;
      padding: 0 var(--s2);
      line-height: 1.15;
      white-space: normal;
    }
    .settings,
    .outputs {
      gap: var(--s2);
      margin: 0;
    }
    div :global(.button:not(.captioned) svg),
    header > :global(h1 span) {
      display: none;
    }
    p {
      line-height: 1.2;
      white-space: normal;
      max-height: 3lh;
    }
  }
</style>

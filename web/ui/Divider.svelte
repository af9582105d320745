<!-- A handle between two tracks of its parent's grid. -->
<script lang="ts" module>
  import { Setting } from '../state/setting.svelte.ts';

  /** A divider's position, in percent. The browser remembers it under the label. */
  export class Share {
    readonly label: string;
    readonly initial: number;
    readonly percent: Setting<number>;

    constructor(label: string, initial: number) {
      this.label = label;
      this.initial = initial;
      this.percent = new Setting(`split:${label}`, initial);
    }
  }
</script>

<script lang="ts">
  interface Props {
    share: Share;
    /** The grid area that it stands in. */
    area: string;
    orientation: 'vertical' | 'horizontal';
    /** Where the divided part begins, in percent of the positioned ancestor. */
    from?: number;
  }

  const { share, area, orientation, from = 0 }: Props = $props();
  const [MIN, MAX] = [12, 88];

  function move(percent: number): void {
    share.percent.value = Math.max(MIN, Math.min(MAX, percent));
  }

  function drag(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const { currentTarget, pointerId, x, y } = event;
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = currentTarget.offsetParent!.getBoundingClientRect();
    const at = 100 * (orientation === 'vertical' ? (x - left) / width : (y - top) / height);
    move((100 * (at - from)) / (100 - from));
  }

  function onkeydown(event: KeyboardEvent): void {
    const by = { ArrowLeft: -2, ArrowUp: -2, ArrowRight: 2, ArrowDown: 2 }[event.key];
    if (!by) return;
    event.preventDefault();
    move(share.percent.value + by);
  }
</script>

<!-- A separator that takes the focus is a widget, which the compiler does not know. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  class={orientation}
  style:grid-area={area}
  role="separator"
  tabindex="0"
  aria-label={share.label}
  aria-orientation={orientation}
  aria-valuemin={MIN}
  aria-valuemax={MAX}
  aria-valuenow={Math.round(share.percent.value)}
  onpointerdown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
  onpointermove={drag}
  ondblclick={() => move(share.initial)}
  {onkeydown}
></div>

<style>
  div {
    position: relative;
    z-index: 5;
    background: var(--border);
    cursor: row-resize;
    touch-action: none;
    user-select: none;
  }
  .vertical {
    cursor: col-resize;
  }
  div::after {
    content: '';
    position: absolute;
    inset: -3px 0;
  }
  .vertical::after {
    inset: 0 -3px;
  }
  div:is(:hover, :focus-visible) {
    outline: 1px solid var(--accent);
    outline-offset: 0;
    background: var(--accent);
  }
  @media (width < 760px) {
    div {
      display: none;
    }
  }
</style>

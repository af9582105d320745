<script lang="ts">
  import type { Frame } from '../../worker/frame.ts';
  import Cells from '../screen/Cells.svelte';
  import { colorsOf } from '../screen/colors.ts';
  import { fitCell, FRAME } from '../screen/fit.ts';
  import type { Row } from '../screen/rows.ts';
  import Stage from '../screen/Stage.svelte';
  import Fact from './Fact.svelte';
  import FactPanel from './FactPanel.svelte';
  import LinkText from './LinkText.svelte';
  import { paletteOf, styleWords } from './words.ts';

  const { frame }: { frame: Frame } = $props();
  const SAMPLE = ' Aa Bb ';
  const size = { cols: SAMPLE.length, rows: 1 };

  const { pen, sgr } = $derived(frame.state);
  const changed = $derived(frame.changed.fields.includes('pen'));
  const palette = $derived(paletteOf(frame.state));
  const cell = $derived(fitCell({ width: 200, height: 50 }, size, FRAME.bare, 7));
  const sample: Row = $derived({
    size: 'single',
    wrapped: false,
    textAt: (col) => SAMPLE[col - 1],
    isWide: () => false,
    runs: () => [{ col: 1, length: size.cols, style: pen }],
  });
</script>

<FactPanel title="Pen" about="pen">
  {#snippet status()}
    <Stage {...size} {cell} ground={colorsOf(pen, palette).ground}>
      <Cells rows={[sample]} lines={[]} cols={size.cols} {cell} {palette} showHidden={false} />
    </Stage>
  {/snippet}
  <Fact name="style" {changed}>{styleWords(pen) || 'default'}</Fact>
  <Fact name="SGR" {changed}><code>{sgr}</code></Fact>
  {#if pen.link}<Fact name="link" {changed}><LinkText uri={pen.link.uri} /></Fact>{/if}
</FactPanel>

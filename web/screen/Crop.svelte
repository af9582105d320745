<!-- A part of a dump that is small enough to be read on a phone, with rulers that say where it is. -->
<script lang="ts">
  import type { CellPlace, ScreenDump } from '../../engine/lab/dump/index.ts';
  import { paletteOf } from './colors.ts';
  import FittedScreen, { type ScreenOptions } from './FittedScreen.svelte';
  import { cropRow, rowsOfDump } from './rows.ts';

  interface Props extends Pick<ScreenOptions, 'marks' | 'chosen' | 'cursorDiffers' | 'onchoose'> {
    dump: ScreenDump;
    /** Its row is negative in the scrollback. */
    around: CellPlace;
  }

  const { dump, around, marks = [], chosen, cursorDiffers, onchoose }: Props = $props();
  const MOST = { cols: 32, rows: 5 };
  /** How many columns are shown left of the place. It is less than half, for a double-width row. */
  const BEFORE = 12;

  const clamp = (value: number, least: number, most: number): number =>
    Math.max(least, Math.min(value, most));
  const all = $derived.by(() => {
    const above = around.row < 0 ? (dump.scrollback?.length ?? 0) : 0;
    return Array.from({ length: above + dump.rows }, (_, y) => y - above + (y < above ? 0 : 1));
  });
  const top = $derived(
    clamp(all.findLastIndex((row) => row <= around.row) - 2, 0, all.length - MOST.rows),
  );
  const numbers = $derived(all.slice(top, top + MOST.rows));
  const cols = $derived(Math.min(dump.cols, MOST.cols));
  const left = $derived(clamp(around.col - BEFORE, 1, dump.cols - cols + 1));
  const rows = $derived(rowsOfDump(dump, numbers).map((row) => cropRow(row, left, cols)));

  /** The place within the crop, if it is in there. */
  function inside<Place extends CellPlace>(place: Place | null | undefined): Place | null {
    if (!place) return null;
    const [row, col] = [numbers.indexOf(place.row) + 1, place.col - left + 1];
    return row > 0 && col > 0 && col <= cols ? { ...place, row, col } : null;
  }

  function choose({ row, col }: CellPlace): void {
    if (numbers[row - 1] > 0) onchoose?.({ row: numbers[row - 1], col: col + left - 1 });
  }
</script>

<FittedScreen
  {rows}
  {cols}
  corner={{ row: numbers[0], col: left }}
  palette={paletteOf(dump)}
  cursor={inside({ ...dump.cursor, visible: dump.cursorVisible, shape: dump.cursorShape })}
  marks={marks.flatMap((mark) => inside(mark) ?? [])}
  chosen={inside(chosen)}
  {cursorDiffers}
  widest={10}
  onchoose={onchoose && choose}
/>

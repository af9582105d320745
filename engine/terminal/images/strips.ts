// Finds the images that cross the rows of a grid.
import type { Machine } from '../machine.ts';
import type { Row } from '../screen/row.ts';
import type { ImagePlace } from '../types.ts';
import type { SixelImage } from './sixel.ts';
import type { Placement } from './store.ts';
import type { Strip } from './strip.ts';

/** By the index of the row, the lowest strip first. The scrollback's rows lie above the primary screen. */
export function stripsOf(
  term: Machine,
  rows: Row[],
  grid: 'primary' | 'alt' | 'scrollback',
): Map<number, Strip[]> {
  const strips = new Map<number, Strip[]>();
  if (!term.images) return strips;
  const add = (row: number, strip: Strip): void => {
    if (!strips.get(row)?.push(strip)) strips.set(row, [strip]);
  };
  addSixels(term, rows, grid === 'scrollback', add);
  const screen = grid === 'alt' ? 'alt' : 'primary';
  const placements = term.images.placements.filter(({ image }) => image.screen === screen);
  for (const each of placements.sort((a, b) => a.z - b.z || a.image.id - b.image.id)) {
    const top = each.row + (grid === 'scrollback' ? rows.length : 0);
    if (each.col < term.cols) addPlacement(each, top, rows.length, add);
  }
  return strips;
}

type Add = (row: number, strip: Strip) => void;

function addPlacement(placement: Placement, top: number, height: number, add: Add): void {
  const { image, id, z, col, rows, cols, cut, shown, whole } = placement;
  const { picture } = image;
  const place: ImagePlace = {
    ...{ row: top + 1, col: col + 1, rows, cols, protocol: 'kitty' },
    ...{ width: picture.width, height: picture.height, id: image.id, placement: id, z },
  };
  for (let row = Math.max(0, top); row < Math.min(top + rows, height); row++) {
    const above = row - top + cut;
    const [from, to] = [Math.max(0, shown.y - above), Math.min(1, shown.y + shown.height - above)];
    if (to <= from) continue;
    add(row, {
      ...{ place, picture },
      shown: { x: col + shown.x, y: from, width: shown.width, height: to - from },
      whole: { ...whole, x: col + whole.x, y: whole.y - above },
    });
  }
}

function addSixels(term: Machine, rows: Row[], isScrollback: boolean, add: Add): void {
  const { cell } = term.profile.theme;
  const found = new Map<
    SixelImage,
    { place: ImagePlace; tiles: number; strips: [number, Strip][] }
  >();
  rows.forEach(({ notes }, row) => {
    for (let col = 0, length: number; notes && col < term.cols; col += length) {
      length = 1;
      const tile = notes[col]?.tile;
      const picture = tile && term.images?.images.get(tile.image.serial)?.picture;
      if (!picture) continue;
      const { image, x, y } = tile;
      for (; col + length < term.cols; length++) {
        const next = notes[col + length]?.tile;
        if (next?.image !== image || next.y !== y || next.x !== x + length) break;
      }
      const entry = found.get(image) ?? {
        place: {
          ...{ row: row - y + 1, col: col - x + 1, rows: image.rows, cols: image.cols },
          ...{ protocol: 'sixel', width: picture.width, height: picture.height },
        },
        tiles: 0,
        strips: [],
      };
      found.set(image, entry);
      const [width, height] = [picture.width / cell.width, picture.height / cell.height];
      const above = y + image.cut;
      if (row - y + 1 === entry.place.row) entry.tiles += length;
      entry.strips.push([
        row,
        {
          ...{ place: entry.place, picture },
          shown: {
            x: col,
            y: 0,
            width: Math.min(length, width - x),
            height: Math.min(1, height - above),
          },
          whole: { x: col - x, y: -above, width, height },
        },
      ]);
    }
  });
  found.forEach(({ place, tiles, strips }, { fragile, rows, cols }) => {
    const isWhole = tiles === cols * (rows + Math.min(0, place.row - 1));
    if (!fragile || (isWhole && !isScrollback)) for (const [row, strip] of strips) add(row, strip);
  });
}

/** The images of which some part is on the screen that is shown, from the top. */
export function imagePlaces(term: Machine): ImagePlace[] {
  const strips = stripsOf(term, term.lines, term.onAlt ? 'alt' : 'primary');
  const places = new Set([...strips.values()].flat().map(({ place }) => place));
  return [...places].sort((a, b) => a.row - b.row || a.col - b.col);
}

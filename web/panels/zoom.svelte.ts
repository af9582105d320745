// The zoom and the panning, which both screens share.
import { flushSync } from 'svelte';

const STEP = 1.2;

/** Each screen's scrolling box, with the position that it was last given or seen at. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- Nothing is drawn from it.
const boxes = new Map<HTMLElement, string>();
const positionOf = (box: HTMLElement): string => `${box.scrollLeft},${box.scrollTop}`;

function panTo(left: number, top: number, except?: HTMLElement): void {
  for (const box of boxes.keys()) {
    if (box !== except) box.scrollTo(left, top);
    boxes.set(box, positionOf(box));
  }
}

/** An attachment that makes a box scroll with the others. */
export function panTogether(box: HTMLElement): () => void {
  const [other] = boxes.keys();
  if (other) box.scrollTo(other.scrollLeft, other.scrollTop);
  boxes.set(box, positionOf(box));
  box.onscroll = () => {
    if (boxes.get(box) !== positionOf(box)) panTo(box.scrollLeft, box.scrollTop, box);
  };
  return () => boxes.delete(box);
}

/** Pans as little as it takes to show a rectangle, which is given in the window's coordinates. */
export function bringIntoSight({ left, right, top, bottom }: DOMRect): void {
  const [box] = boxes.keys();
  if (!box) return;
  const { x, y } = box.getBoundingClientRect();
  const beyond = (start: number, end: number, length: number): number =>
    start < 0 ? start : Math.max(0, end - length);
  panTo(
    box.scrollLeft + beyond(left - x, right - x, box.clientWidth),
    box.scrollTop + beyond(top - y, bottom - y, box.clientHeight),
  );
}

class Zoom {
  /** A cell's width in pixels. With `null` the screens fit, unless that makes them illegible. */
  chosen = $state<number | 'fit' | null>(null);
  /** The widths of a cell, as the screens last worked them out. */
  cell = $state.raw({ shown: 0, fitted: 0, least: 0, most: 0 });

  /** Zooms around a point of a box. Without one, it keeps the relative scroll position. */
  by(factor: number, about?: { box: HTMLElement; x: number; y: number }): void {
    const box = about?.box ?? [...boxes.keys()][0];
    if (!box) return;
    const { shown, least, most } = this.cell;
    const corner = box.getBoundingClientRect();
    const along = (at: number, length: number, whole: number): number =>
      whole > length ? (length * at) / (whole - length) : 0;
    const x = about ? about.x - corner.x : along(box.scrollLeft, box.clientWidth, box.scrollWidth);
    const y = about ? about.y - corner.y : along(box.scrollTop, box.clientHeight, box.scrollHeight);
    const [across, down] = [
      (box.scrollLeft + x) / box.scrollWidth,
      (box.scrollTop + y) / box.scrollHeight,
    ];
    const from = typeof this.chosen === 'number' ? this.chosen : shown;
    this.chosen = Math.max(least, Math.min(most, from * factor));
    flushSync();
    panTo(across * box.scrollWidth - x, down * box.scrollHeight - y);
  }

  in(): void {
    this.by(STEP);
  }

  out(): void {
    this.by(1 / STEP);
  }

  fit(): void {
    this.chosen = 'fit';
  }
}

export const zoom = new Zoom();

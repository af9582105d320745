let painted: () => void;

/** Resolves when the engine's screen is first painted. Whatever is not needed for that waits for it. */
export const firstPaint = new Promise<void>((resolve) => (painted = resolve));

/** Call it when the first screen is in the document, or when it will not come. */
export function markFirstPaint(): void {
  requestAnimationFrame(() => setTimeout(painted));
  // A tab in the background draws no frames.
  setTimeout(painted, 250);
}

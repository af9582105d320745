const ANSI_COLORS = [
  0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f,
  0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];

function cubeLevel(step: number): number {
  return step === 0 ? 0 : 55 + step * 40;
}

export function hexColor(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, '0')}`;
}

/** xterm's colour for a palette index, as `#rrggbb`. */
export function paletteColor(index: number): string {
  if (index < 16) return hexColor(ANSI_COLORS[index]);
  if (index >= 232) return hexColor((8 + (index - 232) * 10) * 0x010101);
  const [red, green, blue] = [36, 6, 1].map((n) => cubeLevel(Math.floor((index - 16) / n) % 6));
  return hexColor((red << 16) | (green << 8) | blue);
}

/** How bright a colour looks (Rec. 601), on the scale of its channels. */
export function luma([red, green, blue]: number[]): number {
  return 0.299 * red + 0.587 * green + 0.114 * blue;
}

export function channelsOf(color: string): number[] {
  return [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
}

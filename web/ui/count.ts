const NUMBERS = new Intl.NumberFormat('en');

export const formatCount = (count: number): string => NUMBERS.format(count);

export const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

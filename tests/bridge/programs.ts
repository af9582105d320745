// The full-screen programs that every surface is tried with, and what each must leave behind.

export const NUMBERED_LINES = Array.from({ length: 100 }, (_, i) => `entry ${i + 1}\n`).join('');

const around = (program: string) =>
  `echo first; echo second; ${program}; echo back; stty size; cat`;

export const FULL_SCREEN_PROGRAMS = [
  { name: 'less', cmd: around('less entries.txt'), quit: 'q' },
  { name: 'vim', cmd: around('vim -u NONE -i NONE -N -n entries.txt'), quit: ':q\r' },
];

export const START = { cols: 60, rows: 10 };
export const RESIZED = { cols: 40, rows: 14 };
/** Only a program that has redrawn for the new size shows this. */
export const SHOWN_WHEN_RESIZED = 'entry 13';
export const PRIMARY_SCREEN_AFTER = ['first', 'second', 'back', '14 40'];

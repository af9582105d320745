// The sequences that may be sent to the user's terminal. It is an allowlist, since that terminal
// may know sequences that vtlab does not. The engine can track and undo everything listed here.

const ON_SCREEN = [
  /^[\x07-\x0f]$/,
  /^\x1b([6789=>DEHMNOVWcno|}~]|#[3-68]|[()*+]([012AB<>]|%5)|[-./]A)$/,
  // Moving, erasing, editing, scrolling, tabs, margins and rendition; ED 3 would erase the scrollback.
  /^\x1b\[([\d;]*[@A-IKLMPSXZ`abdefgjkrs]|\d*T|u|[\d;:]*m|\??0*[012]?J|\?\d*K)$/,
  // Sideways scrolling, protection, rectangles, columns, the SGR stack, soft reset; cursor shape.
  /^\x1b\[[\d;]*( [@A]|"q|\$[rtvxz{]|\*x|'[}~]|#[{}]|!p)$/,
  /^\x1b\[[0-6]? q$/,
  // Hyperlinks, and colours that are set or reset but not asked for.
  /^\x1b\](8;[^\p{Cc}]*|(4|1[012]);[\w#:/.; ]+|(104|11[012])(;[\d;]*)?)(\x07|\x1b\\)$/u,
];
const MODES = /^\x1b\[(\??)([\d;]+)([hl])$/;

/** This leaves out modes that resize the window, make the terminal send, or are user preferences. */
const SCREEN_MODES = new Set(
  '4 20 ?1 ?4 ?5 ?6 ?7 ?25 ?45 ?47 ?66 ?69 ?1047 ?1048 ?1049 ?2004 ?2026 ?2027'.split(' '),
);

/** The part of a step that may be sent: all, nothing, or the harmless modes out of a list. */
export function onScreenPart(step: string, isText: boolean): string {
  if (isText) return step.replace(/\p{Cc}/gu, '');
  const modes = MODES.exec(step);
  if (!modes) return ON_SCREEN.some((pattern) => pattern.test(step)) ? step : '';
  const [, prefix, numbers, final] = modes;
  const kept = numbers.split(';').filter((number) => SCREEN_MODES.has(prefix + Number(number)));
  return kept.length > 0 ? `\x1b[${prefix}${kept.join(';')}${final}` : '';
}

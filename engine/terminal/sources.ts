// Where controls and modes are specified.
export const ECMA = 'ECMA-48';
export const DEC = 'DEC STD 070 and the VT420 manual';
export const XTERM = 'XTerm Control Sequences';
export const KITTY = 'The kitty terminal’s protocol extensions';
export const ITERM = 'iTerm2’s proprietary escape codes';
export const CONTOUR = 'Contour’s VT extensions';

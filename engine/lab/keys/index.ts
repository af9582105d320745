export { KEYBOARD_MODES, keyTable, sentBy, type KeyboardMode, type Sent } from './key-table.ts';

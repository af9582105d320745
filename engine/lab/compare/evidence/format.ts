// Evidence in a link is `1.RESIZES.FINGERPRINT.CHECK.DATA`. docs/links.md describes each part.
import { toUtf8 } from '../../script/encoding.ts';
import { terminalSettings } from '../../script/format.ts';
import type { Script } from '../../script/script.ts';

/** A reader of version 1 would take a screen with no text for a blank one, so only such evidence has 2. */
export const VERSIONS = { plain: 1, newest: 2 };

export const LIMITS = { backends: 16, quirks: 256, jsonBytes: 1 << 20, wordLength: 80 };

export const BACKEND_NAME = /^[a-z\d][\w .:+-]{0,39}$/i;

/** Deflate starts with these words known. Old links need the very same ones: never edit them. */
const WORDS =
  '"skippedImages":"lineSizes":{"double-width","double-top","double-bottom"},"colors":{"foreground":"#",' +
  '"background":"#"},"reverseVideo":true,"cursorVisible":false,"cursorShape":"bar","cannot-show"],' +
  '"timeout"],"crashed"],"alacritty","kitty","vte","zellij","textOnly":true,"engine":"profile quirk ' +
  '"strike":true,"blink":true,"invisible":true,"overline":true,"link":true,"underlineStyle":"curly",' +
  '"underlineColor":"faint":true,"italic":true,"underline":true,"inverse":true,"bold":true}],' +
  '"off":["styles","scrollback"],"the scrollback","empty"," rows long","style","fg of cell "default",' +
  '"cursor","the cursor","1,1","text","row 1 in columns 1 to ","\\"    \\"",null,null,true,' +
  '"cursor-rests-past-edge","line-edit-keeps-column","s1":[[1,1,{"fg":1,"bg":4}]],"s2":[[' +
  '{"results":[["vtlab","0.1.0",-1,{"1":"","2":"","3":"","4":"","5":"","size":[80,24],"cursor":[1,1]}],' +
  '["xterm.js","6.0.0",0,{}],["ghostty","1.3.0-dev+5714ed07 (ghostty-web 0.4.0)",0,{"cursorShape":null,' +
  '"colors":null,"lacks":["overline","underlineStyle","underlineColor"]}],["xterm","379",0,' +
  '{"lacks":["link"]}],["tmux","3.6a",0,{}],["screen","4.09.00",0,{"scrollback":null,"lacks":["link"],' +
  '"screenOnly":true}]],"divergences":[[["vtlab","tmux"],';

/** The window of deflate is 32 KiB. */
const SCRIPT_TAIL = 30_000;

/** A screen mostly shows text from the end of its script, so that is in the dictionary too. */
export function dictionaryFor({ bytes }: Script): Uint8Array {
  return new Uint8Array([...toUtf8(WORDS), ...bytes.subarray(-SCRIPT_TAIL)]);
}

/** What the screen of `vtlab` depends on besides the bytes. */
export function engineSettings(script: Script): string {
  return terminalSettings(script).join(', ');
}

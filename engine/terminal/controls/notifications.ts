// Desktop notifications and progress bars. The model names them and shows nothing.
import { replyOsc } from '../actions/reply.ts';
import { ITERM, KITTY } from '../sources.ts';
import { quote } from '../words.ts';
import { family } from './define.ts';
import { cut, hasOsc, metadataOf, osc, safeId } from './osc.ts';

/** What kitty 0.48 says that it can do, on Linux. */
const ABILITIES =
  'a=focus,report:o=always,unfocused,invisible:u=0,1,2:p=title,body,?,close,icon,alive,buttons:c=1:w=1:s=system,silent,error,info,question,warn,warning';

const REQUESTS = new Map([
  ['?', 'ask what notifications can do'],
  ['alive', 'ask which notifications are still shown'],
  ['close', 'close a notification'],
  ['icon', 'give a notification its icon'],
  ['buttons', 'give a notification its buttons'],
]);

function explainKitty(data: string): string {
  const { p: part = 'title', d: done, e: encoded } = metadataOf(data);
  const text = `${encoded === '1' ? 'in base64 ' : ''}${quote(cut(data)[1])}`;
  const what = `the ${part === 'body' ? 'body' : 'title'} ${text}`;
  return (
    REQUESTS.get(part) ??
    (done === '0' ? `keep ${what} for a notification` : `notify, with ${what}`)
  );
}

function explainProgress(data: string): string {
  const [state, value] = data.split(';', 2).map((field) => parseInt(field, 10) || 0);
  const percent = value === undefined ? '' : ` at ${Math.min(Math.max(value, 0), 100)}%`;
  const states = [
    'remove the progress bar',
    `show a progress bar${percent}`,
    `show the progress bar as failed${percent}`,
    'show a progress bar with no known end',
    `show the progress bar as paused${percent}`,
  ];
  return states[state] ?? `do nothing: a progress bar has no state ${state}`;
}

function explainExtension(data: string): string {
  const [extension, rest] = cut(data);
  if (extension !== 'notify') return `call an extension: ${quote(data)}`;
  const [title, body] = cut(rest);
  return `notify, with the title ${quote(title)}${body && ` and the body ${quote(body)}`}`;
}

export const notificationControls = family('osc', [
  osc(9, {
    name: 'Notification or Progress',
    summary: 'Show a notification or, after a 4, a progress bar. The model skips it.',
    source: `${ITERM}, and ConEmu’s`,
    example: '\x1b]9;Build finished\x07',
    data: 'text',
    explain: (_, text) =>
      text.startsWith('4;') ? explainProgress(text.slice(2)) : `notify: ${quote(text)}`,
  }),
  osc(99, {
    name: 'Notification (kitty)',
    summary:
      'Build, show or close a notification, or with p=? ask what they can do. The model answers the questions and shows nothing.',
    source: KITTY,
    example: '\x1b]99;;Done\x07',
    data: 'keys;text',
    explain: (_, data) => explainKitty(data),
    run(term, data) {
      const { p: part, i } = metadataOf(data);
      if ((part !== '?' && part !== 'alive') || !hasOsc(term, 99)) return;
      if (part === '?') replyOsc(term, `99;i=${safeId(i) || 0}:p=?;${ABILITIES}`);
      else if (safeId(i)) replyOsc(term, `99;i=${safeId(i)}:p=alive;`);
    },
  }),
  osc(777, {
    name: 'Notification (urxvt)',
    summary: 'Show a notification, or call another of urxvt’s extensions. The model skips it.',
    source: 'rxvt-unicode',
    example: '\x1b]777;notify;Build;Done\x07',
    data: 'notify;title;body',
    explain: (_, data) => explainExtension(data),
  }),
]);

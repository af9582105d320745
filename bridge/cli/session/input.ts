// send-text, send-line, paste, keys, mouse and focus.
import { Argument, type Command } from 'commander';
import type { Arguments } from '../../../engine/protocol/light.ts';
import { wholeNumber } from '../options.ts';
import { addSessionVerb, callOnce, readStandardInput, show, type VerbOptions } from './verb.ts';

const TEXT_VERBS = [
  ['send-text', 'send_text', 'Type text, without Enter'],
  ['send-line', 'send_line', 'Type text, then Enter'],
  ['paste', 'paste', 'Paste text, in brackets if the program asked for them'],
] as const;

type KeysOptions = VerbOptions & Pick<Arguments<'send_keys'>, 'type'>;
type Mouse = Arguments<'mouse'>;
type MouseOptions = VerbOptions & Pick<Mouse, 'row' | 'col' | 'button' | 'modifiers'>;

export function defineInput(session: Command): void {
  for (const [name, op, summary] of TEXT_VERBS) {
    addSessionVerb(session, name, summary, "'/needle'")
      .argument('[text]', 'put -- before one that begins with a dash and has no space')
      .option('--stdin', 'read the text from standard input, less its last line breaks')
      .action(async (given: string | undefined, options: VerbOptions & { stdin?: boolean }) => {
        if ((given === undefined) === !options.stdin)
          throw new Error('give either TEXT or --stdin');
        const text = given ?? withoutLastBreaks(await readStandardInput());
        show(await callOnce(op, { sid: options.id, text }), options);
      });
  }

  addSessionVerb(session, 'keys', 'Press keys', 'Down Down Enter C-c')
    .argument(
      '<key...>',
      'a character or a name (Enter, Escape, Up, PageDown, F5), after any of C-, M-, S-, Super-',
    )
    .option('--type <type>', 'press, repeat or release', 'press')
    .action(async (keys: string[], { id, json, type }: KeysOptions) =>
      show(await callOnce('send_keys', { sid: id, keys, type }), { json }),
    );

  addSessionVerb(session, 'focus', 'Report that the window got or lost the focus', 'out')
    .addArgument(new Argument('<way>').choices(['in', 'out']))
    .action(async (way: string, options: VerbOptions) =>
      show(await callOnce('focus', { sid: options.id, focused: way === 'in' }), options),
    );

  addSessionVerb(session, 'mouse', 'Use the mouse on a cell', 'click --row 2 --col 10')
    .argument('<event>', 'click, press, release, drag, move, or scroll_up, _down, _left or _right')
    .requiredOption('--row <n>', 'from 0', wholeNumber)
    .requiredOption('--col <n>', 'from 0', wholeNumber)
    .option('--button <name>', 'left, middle or right', 'left')
    .option('--modifiers <names>', 'any of shift,alt,ctrl', (names) => names.split(','))
    .action(async (event: Mouse['event'], { id, json, ...rest }: MouseOptions) =>
      show(await callOnce('mouse', { sid: id, event, ...rest }), { json }),
    );
}

function withoutLastBreaks(text: string): string {
  let end = text.length;
  while (text[end - 1] === '\n' || text[end - 1] === '\r') end--;
  return text.slice(0, end).replaceAll('\r\n', '\n');
}

import { readOptions } from './filters.ts';
import { unsupported, type Command } from './shell.ts';

/** Beyond about this much, xargs cuts its arguments into calls at places that depend on the machine. */
const LONGEST_CALL = 100_000;

export function xargs(run: Command): Command {
  return (shell, args) => {
    const spelled = args.map((arg, index) => (index === 0 && arg === '-i' ? '-I{}' : arg));
    const [options, given] = readOptions('xargs', spelled, 'r', 'InL');
    const command = given.length > 0 ? given : ['echo'];
    const input = shell.takeInput('xargs');
    const mark = options.get('I');
    const count = Number(options.get('n') ?? options.get('L') ?? LONGEST_CALL);
    const isTooLong = count > 1000 && !mark && input.length > LONGEST_CALL;
    const modes = ['I', 'n', 'L'].filter((letter) => options.has(letter));
    // Quotes and backslashes in its input, and a blank that ends a line, have rules of their own.
    if (/['"\\\0]|[ \t]$/m.test(input) || isTooLong || modes.length > 1 || !(count >= 1))
      throw unsupported('xargs', ...args);
    const items = input.match(mark || options.has('L') ? /[^ \t\n].*/g : /[^ \t\n]+/g) ?? [];
    const call = (words: string[]): void => {
      shell.sink.spend();
      run(shell, words);
    };
    if (mark) {
      const [name, ...rest] = command;
      shell.sink.foresee(items.length);
      for (const item of items) call([name, ...rest.map((word) => word.split(mark).join(item))]);
    } else if (items.length === 0 && !options.has('r')) call(command);
    for (let at = 0; at < items.length && !mark; at += count) {
      call([...command, ...items.slice(at, at + count).flatMap((item) => item.split(/[ \t]+/))]);
    }
  };
}

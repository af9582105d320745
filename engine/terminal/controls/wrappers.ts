// A sequence that is wrapped so that tmux or GNU screen passes it on to the terminal around it.
import { type Sequence, type Wrapper, WRAPPER_HEADERS } from '../parser/sequence.ts';
import { type Control, family, string } from './define.ts';

/** The bytes inside, with the terminator that the wrapper took for its own. */
function content(wrapper: Wrapper, sequence: Sequence): string {
  const data = sequence.data();
  if (data === '') return '';
  const inside = wrapper === 'tmux' ? data.replaceAll('\x1b\x1b', '\x1b') : data;
  if (sequence.endedByBell) return `${inside}\x07`;
  return inside.endsWith('\x1b') ? `${inside}\\` : `${inside}\x1b\\`;
}

function wrapped(wrapper: Wrapper, program: string, how: string, example: string): Control {
  return string('dcs', WRAPPER_HEADERS[wrapper], {
    id: `${wrapper}-passthrough`,
    mnemonic: `DCS ${wrapper}`,
    name: `Wrapped for ${program}`,
    summary: `Have ${program} pass a sequence on to the terminal around it. ${how} Other terminals skip it, or obey what is inside.`,
    source: `The manual of ${program}`,
    example,
    data: 'sequence',
    quirks: ['cut-string-is-forgotten'],
    wraps: (sequence) => content(wrapper, sequence),
    explain(_, data, { terminator }) {
      if (terminator === '')
        return `begin a wrapper for ${program}, which this terminal does not take: it obeys what is inside, from the next step on`;
      return data
        ? `ask ${program} to pass on a sequence, which changes nothing here`
        : 'do nothing: it is empty';
    },
  });
}

export const wrapperControls = family('device', [
  wrapped(
    'tmux',
    'tmux',
    'Each ESC inside is doubled, and tmux needs its option allow-passthrough.',
    'a\x1bPtmux;\x1b\x1b]9;Done\x07\x1b\\b',
  ),
  wrapped(
    'screen',
    'GNU screen',
    'An OSC inside must end with BEL.',
    'a\x1bP\x1b]9;Done\x07\x1b\\b',
  ),
]);

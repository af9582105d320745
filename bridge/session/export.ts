import type { Call } from '../../engine/protocol/light.ts';
import { exportSession, formatRecording, recordingNotes } from '../../engine/lab/driver/index.ts';
import { leftOutNotes, type ShareOptions } from '../../engine/lab/link/index.ts';
import { linkTo, notesOnLink } from '../cli/link.ts';

type Exported = ({ script: string } | { link: string }) & { notes: string[] };

/** A session as text, with what to know before passing it on. */
export async function exportAs(
  call: Call,
  sid: string,
  format: 'vt' | 'link',
  { withInput = false }: ShareOptions,
): Promise<Exported> {
  const recorded = await exportSession(call, sid);
  const { info } = recorded;
  const script = formatRecording(recorded);
  if (format === 'vt') return { script, notes: recordingNotes(info) };
  const link = linkTo(script, undefined, { withInput });
  const notes = [
    ...recordingNotes({ ...info, record_input: info.record_input && withInput }),
    ...leftOutNotes(script, { withInput }),
    ...notesOnLink(link),
  ];
  return { link, notes };
}

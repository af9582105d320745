import type { Call } from '../../engine/lab/driver/calls.ts';
import { exportSession, formatRecording, recordingNotes } from '../../engine/lab/driver/export.ts';
import { linkNotes } from '../../engine/lab/link/index.ts';
import { linkTo } from '../cli/link.ts';

type Exported = ({ script: string } | { link: string }) & { notes: string[] };

/** A session as text, with what to know before passing it on. */
export async function exportAs(call: Call, sid: string, format: 'vt' | 'link'): Promise<Exported> {
  const recorded = await exportSession(call, sid);
  const script = formatRecording(recorded);
  const notes = recordingNotes(recorded.info);
  if (format === 'vt') return { script, notes };
  const link = linkTo(script);
  return { link, notes: [...notes, ...linkNotes(link).map(({ message }) => message)] };
}

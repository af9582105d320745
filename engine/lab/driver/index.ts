export { exportSession, formatRecording, recordingNotes, scriptEvent } from './export.ts';
export { redraw } from './redraw.ts';
export { formatSnapshot, takeSnapshot, textHash, visualHash } from './snapshot.ts';

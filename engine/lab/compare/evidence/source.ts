// Where a backend's result comes from.
import type { BackendResult } from '../backend.ts';

export function isFromLink(result: BackendResult): boolean {
  return result.status === 'ok' && result.recordedIn === 'link';
}

export function hasRunHere(result: BackendResult): boolean {
  return result.status === 'ok' ? !result.recorded : result.status !== 'missing';
}

import { runScript, type Position, type Script } from '../script/index.ts';
import { EXPORT_FORMATS, type Exported, type ExportFormat } from './formats.ts';
import { drawImages } from './svg-images.ts';

export interface ExportOptions {
  /** For a picture or the text of the screen: the point to show, instead of the end. */
  until?: Position;
}

export function exportScript(
  script: Script,
  format: 'raw',
  options?: ExportOptions,
): Exported<Uint8Array>;
export function exportScript(
  script: Script,
  format: Exclude<ExportFormat, 'raw'>,
  options?: ExportOptions,
): Exported<string>;
export function exportScript(
  script: Script,
  format: ExportFormat,
  options?: ExportOptions,
): Exported;
export function exportScript(
  script: Script,
  format: ExportFormat,
  options: ExportOptions = {},
): Exported {
  if (!Object.hasOwn(EXPORT_FORMATS, format)) {
    const names = Object.keys(EXPORT_FORMATS).join(', ');
    throw new RangeError(`there is no such format: use one of ${names}`);
  }
  const { group, write } = EXPORT_FORMATS[format];
  return write(script, () => runScript(script, group === 'Screen' ? options : {}), drawImages);
}

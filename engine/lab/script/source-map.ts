import type { Position, ScriptEvent } from './script.ts';
import { firstIndex } from './sorted.ts';
import { afterLineBreak, endOfLine, isLineBreak, sendsNothing } from './text-lines.ts';
import { Unit } from './unescape.ts';

/** Lines and columns count from 1, columns in UTF-16 units; `endColumn` is past the range. */
export interface TextRange {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

/** A place in the text, and how many bytes come before it. */
interface Place {
  index: number;
  offset: number;
  line: number;
  lineStart: number;
}

/** Lookups walk on from the nearest anchor, so the map stays a small part of the text's size. */
export const ANCHOR_SPACING = 256;

/** Maps offsets in a script's bytes to places in its text, and back. */
export class SourceMap {
  private readonly unit = new Unit();

  constructor(
    private readonly text: string,
    /** Four numbers for each anchor, in the order of `Place`. */
    private readonly anchors: readonly number[],
    private readonly events: readonly ScriptEvent[],
  ) {}

  /** The text that sends these bytes. With no length, the empty range before that byte. */
  rangeOf(offset: number, length: number = 1): TextRange {
    const first = this.placeOf(offset);
    const column = first.index - first.lineStart + 1;
    if (length <= 0) return { line: first.line, column, endLine: first.line, endColumn: column };
    const last = length === 1 ? first : this.placeOf(offset + length - 1);
    const end = last.index < this.text.length ? this.unit.end : last.index;
    return { line: first.line, column, endLine: last.line, endColumn: end - last.lineStart + 1 };
  }

  /** How many bytes come before this place. Inside an escape, those before the escape. */
  offsetAt(line: number, column: number = 1): number {
    const isPast = (place: Place, index: number): boolean =>
      place.line > line || (place.line === line && index - place.lineStart >= column);
    return this.walk(
      (anchor) => isPast(anchor, anchor.index),
      (place, unit) => isPast(place, unit.end),
    ).offset;
  }

  /** The point in the script when this line is done, a `@resize` on it included. */
  positionAfterLine(line: number): Position {
    const offset = this.offsetAt(line + 1);
    const resizes = this.events.filter(
      (event) => event.offset === offset && event.type === 'resize' && (event.line ?? 0) <= line,
    );
    return { offset, resizes: resizes.length };
  }

  private placeOf(offset: number): Place {
    return this.walk(
      (anchor) => anchor.offset > offset,
      (place, unit) => place.offset + unit.size > offset,
    );
  }

  private anchor(number: number): Place {
    const [index, offset, line, lineStart] = this.anchors.slice(number * 4, number * 4 + 4);
    return { index, offset, line, lineStart };
  }

  /** Goes from the last anchor that is not too far to the first unit that `stops`, or the end. */
  private walk(
    tooFar: (anchor: Place) => boolean,
    stops: (place: Place, unit: Unit) => boolean,
  ): Place {
    const last = firstIndex(this.anchors.length / 4 - 1, (index) => tooFar(this.anchor(index + 1)));
    const { text, unit } = this;
    const place = this.anchor(last);
    while (place.index < text.length) {
      const code = text.charCodeAt(place.index);
      if (isLineBreak(code)) {
        place.index = place.lineStart = afterLineBreak(text, place.index);
        place.line++;
      } else if (place.index === place.lineStart && sendsNothing(code)) {
        place.index = endOfLine(text, place.index);
      } else {
        unit.read(text, place.index);
        if (stops(place, unit)) break;
        place.index = unit.end;
        place.offset += unit.size;
      }
    }
    return place;
  }
}

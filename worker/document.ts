import { withLessonSettings } from '../engine/lab/lessons/index.ts';
import {
  readScript,
  type Position,
  type Script,
  type SourceMap,
  type TextRange,
} from '../engine/lab/script/index.ts';
import { Timeline } from '../engine/lab/timeline/index.ts';

export interface Fault {
  range: TextRange;
  reason: string;
}

export interface CheckMark {
  type: 'expect' | 'goal';
  line: number;
  passed: boolean;
  got: string;
  message: string;
}

/** What the page knows of the last script that had no errors. */
export interface ScriptInfo extends Pick<Script, 'size' | 'profile' | 'title'> {
  /** Differs for each script. */
  revision: number;
  byteLength: number;
  stepCount: number;
  /** False if reading it was cancelled, so that only its first steps can be shown. */
  complete: boolean;
  hasInput: boolean;
  checks: CheckMark[];
  goals: CheckMark[];
}

/** A point to show: a step, a position, the end of a line, a place in a line, or `null` for the end. */
export type Target = number | Position | { line: number; column?: number } | null;

/** The script that the worker holds. A text with errors leaves it as it was. */
export class LabDocument {
  script: Script;
  sourceMap: SourceMap;
  readonly timeline: Timeline;
  revision = 0;

  constructor() {
    ({ script: this.script, sourceMap: this.sourceMap } = readScript(''));
    this.timeline = new Timeline(this.script);
  }

  /**
   * Build the timeline after calling this. A part of a lesson inherits the settings of `lesson`
   * that it does not set itself.
   */
  setText(text: string, revision: number, lesson?: string): Fault[] {
    const { script, sourceMap, errors } = readScript(text);
    if (errors.length === 0) {
      if (lesson) {
        const whole = readScript(withLessonSettings(text, lesson)).script;
        Object.assign(script, { ...whole, bytes: script.bytes, events: script.events });
      }
      Object.assign(this, { script, sourceMap, revision });
      this.timeline.update(script);
    }
    return errors.map(({ reason, line, column, endColumn }) => ({
      reason,
      range: { line, column, endLine: line, endColumn },
    }));
  }

  info(): ScriptInfo {
    const { size, profile, title, bytes, events } = this.script;
    const marks = this.timeline.checks().map(({ type, line = 0, passed, got, message }) => {
      return { type, line, passed, got, message };
    });
    return {
      revision: this.revision,
      size,
      profile,
      title,
      byteLength: bytes.length,
      stepCount: this.timeline.length,
      complete: this.timeline.done,
      hasInput: events.some((event) => event.type === 'input'),
      checks: marks.filter((mark) => mark.type === 'expect'),
      goals: marks.filter((mark) => mark.type === 'goal'),
    };
  }

  positionOf(target: Target): Position {
    if (target === null || typeof target === 'number') {
      return this.timeline.positionOf(target ?? Infinity);
    }
    if ('offset' in target) return target;
    if (target.column === undefined) return this.sourceMap.positionAfterLine(target.line);
    return { offset: this.sourceMap.offsetAt(target.line, target.column), resizes: 0 };
  }

  /** The text that makes a step. For a resize, that is its whole line. */
  rangeOf(step: number): TextRange {
    const { offset, length, resize } = this.timeline.step(step);
    if (!resize) return this.sourceMap.rangeOf(offset, length);
    const line = this.timeline.eventsAfter(step - 1).at(-1)?.line ?? 1;
    return { line, column: 1, endLine: line, endColumn: Number.MAX_SAFE_INTEGER };
  }
}

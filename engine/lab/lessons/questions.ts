// Checks in a learner's words.
import { formatCheck, parseScript, type Check } from '../script/language.ts';
import type { Prediction } from './lesson.ts';

export interface Question {
  label: string;
  /** The form that an answer takes. */
  placeholder: string;
}

const PLACEHOLDERS: Partial<Record<Check['what'], string>> = {
  row: 'its text, or ""',
  cursor: 'row,column',
  screen: 'primary or alt',
  pen: 'SGR numbers or words',
  reply: 'bytes',
};

export function checksOf(lines: string[]): Check[] {
  return parseScript(lines.join('\n')).events.flatMap((event) =>
    'check' in event ? [event.check] : [],
  );
}

/** A check as it is written, in two parts: `row 2` and `"two"`. A value's spaces are quoted. */
export function splitCheck(check: Check): { subject: string; value: string } {
  const written = formatCheck(check);
  const cut = written.includes('"') ? written.indexOf('"') : written.lastIndexOf(' ') + 1;
  return { subject: written.slice(0, cut - 1), value: written.slice(cut) };
}

export function labelOf(check: Check): string {
  const { subject } = splitCheck(check);
  return subject[0].toUpperCase() + subject.slice(1).replaceAll('-', ' ');
}

export function questionsOf(prediction: Prediction): Question[] {
  return checksOf(prediction.answers).map((check) => ({
    label: labelOf(check),
    placeholder: PLACEHOLDERS[check.what] ?? '',
  }));
}

import type { Family } from '../../terminal/types.ts';

/** What a step is: a family of sequences, text, or a resize. */
export type StepKind = Family | 'resize';

export const STEP_KINDS = [
  'text',
  'cursor',
  'rendition',
  'erase',
  'lines',
  'margins',
  'modes',
  'screens',
  'charsets',
  'reports',
  'rectangles',
  'osc',
  'device',
  'unknown',
  'resize',
] as const satisfies readonly StepKind[];

const PAGE_BITS = 14;
const PAGE_SIZE = 1 << PAGE_BITS;
const IN_PAGE = PAGE_SIZE - 1;
/** Set beside the kind. */
const HAS_REMARK = 0x80;

/** Where each step ends and what kind it is: five bytes a step, in pages that are never copied. */
export class StepIndex {
  length = 0;
  private readonly ends: Uint32Array[] = [new Uint32Array(PAGE_SIZE)];
  private readonly kinds: Uint8Array[] = [new Uint8Array(PAGE_SIZE)];

  push(end: number, kind: StepKind, hasRemark: boolean): void {
    const step = ++this.length;
    const page = step >>> PAGE_BITS;
    if (page === this.ends.length) {
      this.ends.push(new Uint32Array(PAGE_SIZE));
      this.kinds.push(new Uint8Array(PAGE_SIZE));
    }
    let code = 0;
    while (STEP_KINDS[code] !== kind) code++;
    this.ends[page][step & IN_PAGE] = end;
    this.kinds[page][step & IN_PAGE] = hasRemark ? code | HAS_REMARK : code;
  }

  /** How many bytes the first `step` steps take. */
  end(step: number): number {
    return this.ends[step >>> PAGE_BITS][step & IN_PAGE];
  }

  kind(step: number): StepKind {
    return STEP_KINDS[this.kinds[step >>> PAGE_BITS][step & IN_PAGE] & ~HAS_REMARK];
  }

  hasRemark(step: number): boolean {
    return this.kinds[step >>> PAGE_BITS][step & IN_PAGE] >= HAS_REMARK;
  }

  truncate(length: number): void {
    this.length = length;
    this.ends.length = this.kinds.length = (length >>> PAGE_BITS) + 1;
  }
}

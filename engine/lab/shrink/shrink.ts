import { BackendLost } from '../compare/backend.ts';
import { runScript } from '../script/run.ts';
import type { Script } from '../script/script.ts';
import {
  blocksOf,
  charactersOf,
  isText,
  piecesOf,
  scriptOf,
  stepsOf,
  type Draft,
  type Piece,
} from './pieces.ts';
import { simplerSequences, simplerSizes, smallerScreens } from './simpler.ts';

/** Whether a smaller script still shows what is to be kept. */
export type Holds = (script: Script) => boolean | Promise<boolean>;

export type ShrinkPhase = 'steps' | 'text' | 'parameters' | 'size';

export interface ShrinkProgress {
  /** The smallest script so far for which the condition holds. */
  script: Script;
  phase: ShrinkPhase;
  /** How many scripts were tried. */
  tries: number;
}

export interface ShrinkOptions {
  /** Stops early; the result is then the best so far. */
  signal?: AbortSignal;
  /** Leaves the size of the screen as it is, at the start and in each resize. */
  keepSize?: boolean;
  /** Called after each try. */
  onProgress?: (progress: ShrinkProgress) => void;
}

export interface ShrinkResult {
  script: Script;
  tries: number;
  /** False if it was stopped before no single step could go. */
  complete: boolean;
  /** Set if it stopped because a backend went out of reach: which one, and why. */
  lost?: string;
}

/** Above this, whole blocks are cut before steps are told apart. */
const BIG_BYTES = 1 << 18;
const BLOCKS = 1024;
/** Only scripts this short are remembered as failures. */
const REMEMBERED_PIECES = 200;
/** A synchronous condition would block the event loop, and a cancel could never arrive. */
const YIELD_MS = 50;

const STRING = /^(\x1b\]\d*;?|\x1b[PX^_])([^]*?)(\x07|\x1b\\|)$/;

/** Cuts steps, then text and parameters, then the screen, for as long as the condition holds. */
export async function shrink(
  script: Script,
  holds: Holds,
  options: ShrinkOptions = {},
): Promise<ShrinkResult> {
  const shrinker = new Shrinker(script, holds, options);
  try {
    await shrinker.run();
  } catch (error) {
    if (error instanceof BackendLost) {
      return { script: shrinker.best, tries: shrinker.tries, complete: false, lost: error.message };
    }
    if (!options.signal?.aborted) throw error;
  }
  return { script: shrinker.best, tries: shrinker.tries, complete: !options.signal?.aborted };
}

class Shrinker {
  best: Script;
  tries = 0;
  private draft: Draft;
  private phase: ShrinkPhase = 'steps';
  private cuts = 0;
  private yieldedAt = performance.now();
  private readonly failed = new Set<string>();

  constructor(
    private readonly original: Script,
    private readonly holds: Holds,
    private readonly options: ShrinkOptions,
  ) {
    this.best = original;
    this.draft = { size: original.size, pieces: piecesOf(original, (bytes) => [bytes]) };
  }

  async run(): Promise<void> {
    if (!(await this.attempt({}))) throw new Error('the condition does not hold for this script');
    const { length } = this.best.bytes;
    if (length > BIG_BYTES)
      await this.cutPieces((bytes) => blocksOf(bytes, Math.ceil(length / BLOCKS)));
    for (let before = -1; before !== this.cuts;) {
      before = this.cuts;
      this.phase = 'steps';
      await this.cutPieces(stepsOf);
      this.phase = 'text';
      await this.eachPiece((piece, index) => this.cutText(piece, index));
      this.phase = 'parameters';
      await this.eachPiece((_, index) => this.cutParameters(index));
      this.phase = 'size';
      if (!this.options.keepSize) await this.cutSize();
    }
    await this.cutSettings();
  }

  /** A recording has a theme and a quirk that few faults need. A quirk that was consulted stays. */
  private async cutSettings(): Promise<void> {
    const met: string[] = runScript(this.best).terminal.quirksMet();
    const keepIfHolds = async (script: Script): Promise<void> => {
      this.options.signal?.throwIfAborted();
      this.tries++;
      if (await this.holds(script)) this.best = script;
    };
    const quirks = Object.entries(this.best.quirks);
    const needed = quirks.filter(([name]) => met.includes(name));
    if (needed.length < quirks.length)
      await keepIfHolds({ ...this.best, quirks: Object.fromEntries(needed) });
    if (this.best.theme) await keepIfHolds({ ...this.best, theme: undefined });
  }

  private async cutPieces(cut: (bytes: string) => string[]): Promise<void> {
    this.draft.pieces = piecesOf(this.best, cut);
    await cutList(this.draft.pieces, (pieces) => this.attempt({ pieces }));
  }

  private async eachPiece(cut: (piece: Piece, index: number) => Promise<void>): Promise<void> {
    for (let index = 0; index < this.draft.pieces.length; index++) {
      await cut(this.draft.pieces[index], index);
    }
  }

  /** Cuts characters out of a run of text or a string's content, and makes the rest ASCII. */
  private async cutText(piece: Piece, index: number): Promise<void> {
    if (typeof piece !== 'string') return;
    const [, opening, content, closing] = isText(piece)
      ? ['', '', piece, '']
      : (STRING.exec(piece) ?? []);
    if (!content) return;
    const attempt = (characters: string[]): Promise<boolean> =>
      this.replace(index, opening + characters.join('') + closing);
    let kept = await cutList(charactersOf(content), attempt);
    for (let at = 0; at < kept.length; at++) {
      if (kept[at] >= '\x80' && (await attempt(kept.with(at, 'x')))) kept = kept.with(at, 'x');
    }
  }

  private async cutParameters(index: number): Promise<void> {
    if (this.options.keepSize && typeof this.draft.pieces[index] !== 'string') return;
    const simpler = (piece: Piece): Piece[] =>
      typeof piece === 'string' ? simplerSequences(piece) : simplerSizes(piece);
    while (await some(simpler(this.draft.pieces[index]), (piece) => this.replace(index, piece)));
  }

  /** A smaller screen is taken only if the last control is still needed: else it is a new fault. */
  private async cutSize(): Promise<void> {
    const last = this.draft.pieces.findLastIndex((piece) => piece !== '' && !isText(piece));
    const attempt = async (draft: Draft): Promise<boolean> => {
      const script = await this.test(draft);
      if (!script) return false;
      const without = { ...draft, pieces: draft.pieces.toSpliced(last, 1) };
      return !(last >= 0 && (await this.test(without))) && this.accept(draft, script);
    };
    while (await some(smallerScreens(this.draft), attempt));
  }

  private replace(index: number, piece: Piece): Promise<boolean> {
    return this.attempt({ pieces: this.draft.pieces.with(index, piece) });
  }

  private async attempt(change: Partial<Draft>): Promise<boolean> {
    const draft = { ...this.draft, ...change };
    const script = await this.test(draft);
    return script !== null && this.accept(draft, script);
  }

  private accept(draft: Draft, script: Script): true {
    this.draft = draft;
    this.best = script;
    this.cuts++;
    this.report();
    return true;
  }

  /** The draft's script, if the condition holds for it. */
  private async test(draft: Draft): Promise<Script | null> {
    const short = draft.pieces.length <= REMEMBERED_PIECES && this.best.bytes.length <= 4096;
    const key = short ? JSON.stringify([draft.size, draft.pieces.filter(Boolean)]) : '';
    if (this.failed.has(key)) return null;
    if (performance.now() - this.yieldedAt > YIELD_MS) {
      await new Promise((resume) => setTimeout(resume, 0));
      this.yieldedAt = performance.now();
    }
    this.options.signal?.throwIfAborted();
    const script = scriptOf(draft, this.original);
    const holds = await this.holds(script);
    this.tries++;
    if (holds) return script;
    if (short) this.failed.add(key);
    this.report();
    return null;
  }

  private report(): void {
    this.options.onProgress?.({ script: this.best, phase: this.phase, tries: this.tries });
  }
}

/** Removes ever shorter stretches of a list, from its end, wherever `attempt` takes the rest. */
async function cutList<Item>(
  items: Item[],
  attempt: (rest: Item[]) => Promise<boolean>,
): Promise<Item[]> {
  let stretch = items.length;
  do {
    stretch = Math.ceil(Math.min(stretch, items.length) / 2);
    for (let end = items.length; end > 0; end -= stretch) {
      const from = Math.max(0, end - stretch);
      const rest = items.toSpliced(from, end - from);
      if (await attempt(rest)) items = rest;
    }
  } while (stretch > 1);
  return items;
}

async function some<Item>(items: Item[], test: (item: Item) => Promise<boolean>): Promise<boolean> {
  for (const item of items) if (await test(item)) return true;
  return false;
}

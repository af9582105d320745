/** Where modes are stored. Those that the engine acts on have a field, for speed. */
export class ModeFlags {
  insert = false;
  newline = false;
  origin = false;
  autowrap = true;
  reverseWrap = false;
  sideMargins = false;
  tabWraps = false;
  national = false;
  graphemes = false;
  /** The ids of the other modes that are not as they began. */
  flipped = new Set<string>();

  clone(): ModeFlags {
    return Object.assign(new ModeFlags(), this, { flipped: new Set(this.flipped) });
  }
}

export type ModeField = Exclude<keyof ModeFlags, 'flipped' | 'clone'>;

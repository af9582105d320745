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
  /** The other modes, by id; one that is missing is as it began. */
  others = new Map<string, boolean>();

  clone(): ModeFlags {
    return Object.assign(new ModeFlags(), this, { others: new Map(this.others) });
  }
}

export type ModeField = Exclude<keyof ModeFlags, 'others' | 'clone'>;

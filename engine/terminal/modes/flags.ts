export type ModeGroup = 'mouse' | 'encoding' | 'keyboard';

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
  /** The other modes, by id; a mode that is missing has its initial value. */
  others = new Map<string, boolean>();
  /** For each group of modes that exclude each other, the id of the one that is set. */
  chosen: Record<ModeGroup, string | null> = { mouse: null, encoding: null, keyboard: null };

  clone(): ModeFlags {
    return Object.assign(new ModeFlags(), this, {
      others: new Map(this.others),
      chosen: { ...this.chosen },
    });
  }
}

export type ModeField = Exclude<keyof ModeFlags, 'others' | 'chosen' | 'clone'>;

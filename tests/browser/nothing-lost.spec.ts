// Random walks through the page, beside a model of what its user has made and should see.
import { Random } from '../../engine/lab/fuzz/random.ts';
import { expect, Lab, test } from './lab.ts';

const MOVES = 36;

interface Text {
  cols: number;
  words: string;
}

interface Script {
  text: Text;
  undo: Text[];
  /** The text of the link that it came from. */
  link?: Text;
  /** The script whose draft it shows, until it is edited into a copy. */
  borrowed?: Script;
  /** Whether it has more than one entry in its tab's history. */
  reopened?: boolean;
  tab: Tab;
}

interface Tab {
  lab: Lab;
  entries: Script[];
  at: number;
}

const spell = ({ cols, words }: Text) => `${cols}:${words}`;
const current = ({ entries, at }: Tab) => entries[at];

async function shown(lab: Lab) {
  const cols = await lab.region('Engine screen').getByRole('group').getAttribute('data-cols');
  return `${cols}:${(await lab.rows()).join('')}`;
}

class Walk {
  readonly scripts: Script[] = [];
  readonly tabs: Tab[] = [];
  tab!: Tab;
  /** The script whose draft was written last. */
  newest?: Script;
  private count = 0;

  constructor(
    readonly random: Random,
    readonly url: string,
  ) {}

  /** Those that must have a draft. */
  get made() {
    return this.scripts.filter(({ text, link, borrowed }) => !borrowed && text !== link);
  }

  push(script: Omit<Script, 'tab' | 'undo'> | Script) {
    const { tab } = this;
    const added = 'tab' in script ? script : { ...script, tab, undo: [] };
    if (added !== script) this.scripts.push(added);
    tab.entries.splice(++tab.at, Infinity, added);
  }

  change(text: Text) {
    const script = current(this.tab);
    script.undo.push(script.text);
    Object.assign(script, { text, borrowed: undefined });
    this.newest = script;
  }

  /** Each move says whether it could be made. */
  readonly moves: Record<string, () => Promise<unknown> | false> = {
    type: async () => {
      const { text } = current(this.tab);
      const word = ` w${++this.count}`;
      await this.tab.lab.focusEditor();
      await this.tab.lab.page.keyboard.insertText(word);
      this.change({ ...text, words: text.words + word });
    },
    resize: () => {
      // A link with only its size changed holds no typing, and is kept for a while only.
      const { text, link } = current(this.tab);
      if (text.words === link?.words) return false;
      this.change({ ...text, cols: 100 + ++this.count });
      const field = this.tab.lab.page.getByLabel('Columns');
      return field.fill(String(100 + this.count)).then(() => field.press('Enter'));
    },
    undo: () => {
      const script = current(this.tab);
      const isBorrowed = this.scripts.some(({ borrowed }) => borrowed === script);
      // That would delete a draft at which the model has other entries pointing.
      if (script.undo.at(-1) === script.link && (script.reopened || isBorrowed)) return false;
      if (script.undo.length > 0) this.newest = undefined;
      script.text = script.undo.pop() ?? script.text;
      return this.tab.lab.page.keyboard.press('ControlOrMeta+Z');
    },
    openLink: () => {
      const text = { cols: 100, words: `L${++this.count}` };
      this.push({ text, link: text });
      const script = encodeURIComponent(`@size 100x2\n${text.words}`);
      return this.tab.lab.page.goto(`${this.url}#script=${script}`);
    },
    openDraft: () => {
      const { made, tab } = this;
      const isPlain = (script: Script) =>
        made.filter(({ text }) => text.words === script.text.words).length === 1 &&
        !tab.entries.some(({ borrowed }) => borrowed === script) &&
        !this.scripts.some((each) => each.tab === tab && each.borrowed === script);
      const others = made.filter((script) => script !== current(tab) && isPlain(script));
      if (others.length === 0) return false;
      const script = this.random.pick(others);
      script.reopened = true;
      this.push(script.tab === tab ? script : { text: script.text, borrowed: script });
      return openDraft(tab.lab, script.text.words);
    },
    reload: () => {
      for (const script of this.scripts) if (script.tab === this.tab) script.undo = [];
      return this.tab.lab.page.reload();
    },
    back: () => this.tab.at > 0 && (this.tab.at--, this.tab.lab.page.goBack()),
    forward: () =>
      this.tab.at < this.tab.entries.length - 1 && (this.tab.at++, this.tab.lab.page.goForward()),
    otherTab: () => {
      const other = this.tabs.find((tab) => tab !== this.tab);
      if (other) return (this.tab = other).lab.page.bringToFront();
      return this.newest ? this.addTab(this.newest) : false;
    },
  };

  /** The bare address opens the newest draft. */
  async addTab(newest: Script) {
    const lab = new Lab(await this.tab.lab.page.context().newPage(), this.url);
    this.tabs.push((this.tab = { lab, entries: [], at: -1 }));
    this.push({ text: newest.text, borrowed: newest });
    await lab.open();
  }

  /** A draft that another tab writes is read again when the user comes back to it. */
  async check(move: string, trail: string[]) {
    const script = current(this.tab);
    const mayBeReread = ['reload', 'back', 'forward'].includes(move);
    if (mayBeReread && script.borrowed) script.text = script.borrowed.text;
    await expect.poll(() => shown(this.tab.lab), trail.join(' ')).toBe(spell(script.text));
  }
}

async function openDraft(lab: Lab, title: string, index = 0) {
  await lab.button('Drafts').click();
  const rows = lab.page.getByRole('listitem', { name: title.slice(0, 80), exact: true });
  await rows.nth(index).getByRole('button').first().click();
}

for (const seed of process.env.VTLAB_SEEDS?.split(',').map(Number) ?? [1, 2]) {
  test(`every text that was made can still be reached (seed ${seed})`, async ({ lab }) => {
    test.slow();
    const walk = new Walk(new Random(seed, 0), lab.url);
    const text = { cols: 100, words: 'L0' };
    walk.tabs.push((walk.tab = { lab, entries: [], at: -1 }));
    walk.push({ text, link: text });
    await lab.open('@size 100x2\nL0');

    const names = [...Object.keys(walk.moves), 'type', 'type', 'undo', 'otherTab'];
    const trail: string[] = [];
    while (trail.length < MOVES) {
      const move = walk.random.pick(names);
      if ((await walk.moves[move]()) === false) continue;
      trail.push(move);
      await walk.check(move, trail);
    }

    // As on the next day: no tab is left, and with it no history.
    const later = new Lab(await lab.page.context().newPage(), lab.url);
    for (const { lab } of walk.tabs) await lab.page.close();
    await later.open('nothing');
    const made = walk.made.map(({ text }) => text);
    expect(made.length).toBeGreaterThan(1);
    for (const words of new Set(made.map((each) => each.words))) {
      const wanted = made.filter((each) => each.words === words).map(spell);
      const found: string[] = [];
      for (const index of wanted.keys()) {
        await later.page.goto(`${lab.url}#script=nothing${index}`);
        await later.expectRows([`nothing${index}`]);
        await openDraft(later, words, index);
        await later.expectRows([words]);
        found.push(await shown(later));
      }
      expect(found.sort()).toEqual(wanted.sort());
    }
  });
}

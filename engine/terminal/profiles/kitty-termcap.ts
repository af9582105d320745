// What kitty 0.48 answers to XTGETTCAP. A name is the terminfo one, then the termcap one if any.

const FLAGS = 'Su Tc XF am bw ccc fullkbd hs km mc5i mir msgr npc xenl';

/** kitty sends a value with parameters as terminfo's source has it, and never expands a caret. */
const VALUES: Record<string, string> = {
  'name TN': 'xterm-kitty',
  'kitty-query-name': 'kitty',
  // The real one names the system that it runs on.
  'query-os-name query-os_name': 'Linux',
  'colors Co': '256',
  'cols co': '80',
  'lines li': '24',
  it: '8',
  'pairs pa': '32767',
  'acsc ac': '++\\,\\,--..00``aaffgghhiijjkkllmmnnooppqqrrssttuuvvwwxxyyzz{{||}}~~',
  BD: '\x1b[?2004l',
  BE: '\x1b[?2004h',
  'bel bl': '^G',
  'blink mb': '\x1b[5m',
  'bold md': '\x1b[1m',
  'cbt bt': '\x1b[Z',
  'civis vi': '\x1b[?25l',
  'clear cl': '\x1b[H\x1b[2J',
  'cnorm ve': '\x1b[?12h\x1b[?25h',
  cr: '^M',
  Cr: '\x1b]112\x07',
  Cs: '\\E]12;%p1%s\\007',
  'csr cs': '\\E[%i%p1%d;%p2%dr',
  'cub LE': '\\E[%p1%dD',
  'cub1 le': '^H',
  'cud DO': '\\E[%p1%dB',
  'cud1 do': '^J',
  'cuf RI': '\\E[%p1%dC',
  'cuf1 nd': '\x1b[C',
  'cup cm': '\\E[%i%p1%d;%p2%dH',
  'cuu UP': '\\E[%p1%dA',
  'cuu1 up': '\x1b[A',
  'cvvis vs': '\x1b[?12;25h',
  'dch DC': '\\E[%p1%dP',
  'dch1 dc': '\x1b[P',
  'dim mh': '\x1b[2m',
  'dl DL': '\\E[%p1%dM',
  dl1: '\x1b[M',
  'dsl ds': '\x1b]2;\x1b\\\\',
  'ech ec': '\\E[%p1%dX',
  'ed cd': '\x1b[J',
  'el ce': '\x1b[K',
  'el1 cb': '\x1b[1K',
  fd: '\x1b[?1004l',
  fe: '\x1b[?1004h',
  'flash vb': '\x1b[?5h$<100/>\x1b[?5l',
  'fsl fs': '^G',
  'home ho': '\x1b[H',
  'hpa ch': '\\E[%i%p1%dG',
  'ht ta': '^I',
  'hts st': '\x1bH',
  'ich IC': '\\E[%p1%d@',
  'il AL': '\\E[%p1%dL',
  'il1 al': '\x1b[L',
  'ind sf': '^J',
  'indn SF': '\\E[%p1%dS',
  'initc Ic':
    '\\E]4;%p1%d;rgb\\:%p2%{255}%*%{1000}%/%2.2X/%p3%{255}%*%{1000}%/%2.2X/%p4%{255}%*%{1000}%/%2.2X\\E\\\\',
  kbeg: '\x1bOE',
  'kbs kb': '\x7f',
  'kcbt kB': '\x1b[Z',
  'kcub1 kl': '\x1bOD',
  'kcud1 kd': '\x1bOB',
  'kcuf1 kr': '\x1bOC',
  'kcuu1 ku': '\x1bOA',
  'kdch1 kD': '\x1b[3~',
  'kend @7': '\x1bOF',
  'khome kh': '\x1bOH',
  'kich1 kI': '\x1b[2~',
  'kind kF': '\x1b[1;2B',
  'kmous Km': '\x1b[M',
  'knp kN': '\x1b[6~',
  'kpp kP': '\x1b[5~',
  'kri kR': '\x1b[1;2A',
  kxIN: '\x1b[I',
  kxOUT: '\x1b[O',
  Ms: '\\E]52;%p1%s;%p2%s\\E\\\\',
  oc: '\x1b]104\x07',
  op: '\x1b[39;49m',
  PE: '\x1b[201~',
  PS: '\x1b[200~',
  rc: '\x1b8',
  'rep rp': '%p1%c\\E[%p2%{1}%-%db',
  'rev mr': '\x1b[7m',
  'ri sr': '\x1bM',
  'rin SR': '\\E[%p1%dT',
  'ritm ZR': '\x1b[23m',
  'rmacs ae': '\x1b(B',
  'rmam RA': '\x1b[?7l',
  'rmcup te': '\x1b[?1049l',
  'rmir ei': '\x1b[4l',
  'rmkx ke': '\x1b[?1l',
  'rmso se': '\x1b[27m',
  'rmul ue': '\x1b[24m',
  'rmxx Te': '\x1b[29m',
  'rs1 r1': '\x1b]\x1b\\\\\x1bc',
  RV: '\x1b[>c',
  sc: '\x1b7',
  Se: '\x1b[0\\sq',
  'setab AB': '\\E[%?%p1%{8}%<%t4%p1%d%e%p1%{16}%<%t10%p1%{8}%-%d%e48;5;%p1%d%;m',
  'setaf AF': '\\E[%?%p1%{8}%<%t3%p1%d%e%p1%{16}%<%t9%p1%{8}%-%d%e38;5;%p1%d%;m',
  setrgbb: '\\E[48:2:%p1%d:%p2%d:%p3%dm',
  setrgbf: '\\E[38:2:%p1%d:%p2%d:%p3%dm',
  Setulc: '\\E[58:2:%p1%{65536}%/%d:%p1%{256}%/%{255}%&%d:%p1%{255}%&%d%;m',
  'sgr sa':
    '%?%p9%t\\E(0%e\\E(B%;\\E[0%?%p6%t;1%;%?%p2%t;4%;%?%p1%p3%|%t;7%;%?%p4%t;5%;%?%p7%t;8%;%?%p5%t;2%;m',
  'sgr0 me': '\x1b(B\x1b[m',
  'sitm ZH': '\x1b[3m',
  'smacs as': '\x1b(0',
  'smam SA': '\x1b[?7h',
  'smcup ti': '\x1b[?1049h',
  'smir im': '\x1b[4h',
  'smkx ks': '\x1b[?1h',
  'smso so': '\x1b[7m',
  'smul us': '\x1b[4m',
  Smulx: '\\E[4:%p1%dm',
  'smxx Ts': '\x1b[9m',
  Ss: '\\E[%p1%d\\sq',
  Sync: '\\EP=%p1%ds\\E\\\\',
  'tbc ct': '\x1b[3g',
  'tsl ts': '\x1b]2;',
  u6: '\\E[%i%d;%dR',
  u7: '\x1b[6n',
  u8: '\\E[?%[;0123456789]c',
  u9: '\x1b[c',
  'vpa cv': '\\E[%i%p1%dd',
  XR: '\x1b[>0q',
};

/** The sequence of a key that has a number or a final letter, with these modifiers. */
function key(code: string, modifiers: number): string {
  const isNumber = /\d/.test(code);
  if (modifiers === 1) return isNumber ? `\x1b[${code}~` : `\x1bO${code}`;
  // With modifiers, F3 would look like a cursor report.
  if (code === 'R') return key('13', modifiers);
  return isNumber ? `\x1b[${code};${modifiers}~` : `\x1b[1;${modifiers}${code}`;
}

const FUNCTION_KEYS = 'P Q R S 15 17 18 19 20 21 23 24'.split(' ');
const TERMCAP_SUFFIXES = '123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqr';

/** Past F12 come the twelve with Shift, Ctrl, both, Alt, and Alt and Shift. */
const functionKeys = Array.from({ length: 63 }, (_, n) => [
  `kf${n + 1} ${n < 10 ? `k${'123456789;'[n]}` : `F${TERMCAP_SUFFIXES[n - 10]}`}`,
  key(FUNCTION_KEYS[n % 12], [1, 2, 5, 6, 3, 4][Math.floor(n / 12)]),
]);

/** The name of each key with Shift, its code, and its termcap name. Other modifiers add a digit. */
const EDITING_KEYS =
  'kUP A,kDN B,kRIT C %i,kLFT D #4,kBEG E,kEND F *7,kHOM H #2,kIC 2 #3,kDC 3 *4,kPRV 5 %e,kNXT 6 %c';

const editingKeys = EDITING_KEYS.split(',').flatMap((entry) => {
  const [name, code, termcap = name] = entry.split(' ');
  const others = [3, 4, 5, 6, 7].map((modifiers) => [name + modifiers, key(code, modifiers)]);
  return [[`${name} ${termcap}`, key(code, 2)], ...others];
});

function byEachName<Value>(names: string, value: Value): [string, Value][] {
  return names.split(' ').map((name) => [name, value]);
}

export const KITTY_TERMCAP = Object.fromEntries<string | true>([
  ...byEachName(FLAGS, true as const),
  ...[...Object.entries(VALUES), ...functionKeys, ...editingKeys].flatMap(([names, value]) =>
    byEachName(names, value),
  ),
]);

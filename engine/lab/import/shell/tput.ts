// tput and stty, for TERM=xterm-256color.
import { excerpt } from '../../script/language.ts';
import { Unreadable } from '../errors.ts';
import { integerOf } from './arithmetic.ts';
import { unsupported, type Command, type Shell } from './shell.ts';

const CSI = '\x1b[';

/** `#` stands for a parameter, and `+` for one that tput counts from 0 and the terminal from 1. */
const CAPABILITIES = new Map<string, string>();

function define(opening: string, table: string): void {
  for (const entry of table.trim().split(/\s+/)) {
    const [names, bytes] = entry.split(/=(.*)/);
    for (const name of names.split(','))
      CAPABILITIES.set(name, opening + bytes.replaceAll('&', CSI));
  }
}

define(
  CSI,
  `blink,mb=5m bold,md=1m dim,mh=2m invis,mk=8m rev,mr=7m sitm,ZH=3m ritm,ZR=23m smso,so=7m rmso,se=27m
   smul,us=4m rmul,ue=24m smxx=9m rmxx=29m op=39;49m cup,cm=+;+H home,ho=H hpa,ch=+G vpa,cv=+d
   cuu,UP=#A cud,DO=#B cuf,RI=#C cub,LE=#D cuu1,up=A cuf1,nd=C cbt,bt=Z tbc,ct=3g csr,cs=+;+r
   ed,cd=J el,ce=K el1,cb=1K E3=3J clear,cl=H&2J&3J ech,ec=#X dch,DC=#P dch1,dc=P ich,IC=#@
   dl,DL=#M dl1=M il,AL=#L il1,al=L indn,SF=#S rin,SR=#T civis,vi=?25l cnorm,ve=?12l&?25h
   cvvis,vs=?12;25h smam,SA=?7h rmam,RA=?7l smir,im=4h rmir,ei=4l smm=?1034h rmm=?1034l
   smcup,ti=?1049h&22;0;0t rmcup,te=?1049l&23;0;0t flash,vb=?5h&?5l mgc=?69l smglr=?69h&+;+s
   u7=6n u9=c BE=?2004h BD=?2004l smkx,ks=?1h\x1b= rmkx,ke=?1l\x1b> is2,rs2=!p&?3;4l&4l\x1b>`,
);
define(
  '\x1b',
  `sc=7 rc=8 ri,sr=M nel=E hts,st=H smacs,as=(0 rmacs,ae=(B sgr0=(B&m rs1=c\x1b]104\x07
   oc=]104\x07 Cr=]112\x07`,
);
const MORE = { bel: '\x07', cr: '\r', cub1: '\b', cud1: '\n', ind: '\n', ht: '\t', me: `${CSI}0m` };
for (const [name, bytes] of Object.entries({ ...MORE, Se: `${CSI}2 q`, Ss: `${CSI}# q` })) {
  CAPABILITIES.set(name, bytes);
}

const INIT = `${CSI}!p${CSI}?3;4l${CSI}4l\x1b>${CSI}?69l`;
CAPABILITIES.set('init', INIT).set('reset', `\x1bc\x1b]104\x07${INIT}`);

function colour(base: 30 | 40, index: number): string {
  if (index < 16) return `${CSI}${index < 8 ? base + index : base + 52 + index}m`;
  return `${CSI}${base + 8};5;${index}m`;
}

export const tput: Command = (shell, given) => {
  const args = [...given];
  let keepsScrollback = false;
  while (args[0]?.startsWith('-')) {
    const option = args.shift() ?? '';
    if (option === '-x') keepsScrollback = true;
    else if (option === '-S') args.push(...shell.takeInput('tput -S').trim().split(/\s+/));
    else if (!option.startsWith('-T') || (option.slice(2) || args.shift()) !== 'xterm-256color') {
      throw new Unreadable('tput is read only for the terminal xterm-256color');
    }
  }
  if (args.length === 0) throw unsupported('tput without a capability');
  while (args.length > 0) {
    const name = args.shift() ?? '';
    const bytes = capability(shell, name, args);
    shell.write(keepsScrollback && name === 'clear' ? bytes.replace(`${CSI}3J`, '') : bytes);
  }
};

function capability(shell: Shell, name: string, args: string[]): string {
  const next = (): number => {
    const value = integerOf(args.shift() ?? '');
    if (value === null) throw new Unreadable(`tput ${name} needs a number`);
    return Number(value);
  };
  const { cols, rows } = shell.sink.size;
  if (name === 'cols' || name === 'columns' || name === 'co') return `${cols}\n`;
  if (name === 'lines' || name === 'li') return `${rows}\n`;
  if (name === 'colors') return '256\n';
  if (name === 'setaf' || name === 'AF') return colour(30, next());
  if (name === 'setab' || name === 'AB') return colour(40, next());
  if (name === 'rep') return `${String.fromCharCode(next())}${CSI}${next() - 1}b`;
  const template = CAPABILITIES.get(name);
  if (!template) throw new Unreadable(`the tput capability ${excerpt(name)} is not known`);
  return template.replace(/[#+]/g, (mark) => String(next() + (mark === '+' ? 1 : 0)));
}

export const stty: Command = (shell, args) => {
  const { sink } = shell;
  let { cols, rows } = sink.size;
  if (args.includes('-a')) throw unsupported('stty -a');
  if (args.includes('size')) shell.write(`${rows} ${cols}\n`);
  // What `stty -g` gives is only ever handed back to stty.
  if (args.includes('-g')) shell.write(sink.onlcr ? 'onlcr\n' : '-onlcr\n');
  args.forEach((arg, index) => {
    if (/^(raw|-opost|-onlcr|nl)$/.test(arg)) sink.onlcr = false;
    if (/^(-raw|cooked|sane|opost|onlcr|-nl)$/.test(arg)) sink.onlcr = true;
    if (arg === 'cols' || arg === 'columns') cols = Number(args[index + 1]);
    if (arg === 'rows') rows = Number(args[index + 1]);
  });
  if (!args.some((arg) => /^(cols|columns|rows)$/.test(arg))) return;
  if (sink.length === 0) sink.state(cols, rows);
  else sink.remark('stty tells the tty of a size but does not resize the terminal');
};

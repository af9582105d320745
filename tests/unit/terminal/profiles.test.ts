import { describe, expect, it } from 'vitest';
import { PROFILES } from '../../../engine/terminal/index.ts';
import { after } from './support.ts';

const bytes = (text: string) => text.replaceAll('␛', '\x1b').replaceAll('␇', '\x07');
const replyTo = (query: string, options = {}) =>
  after(bytes(query), { cols: 20, rows: 5, profile: 'tmux', ...options }).replies.join('');

it('keeps every profile as plain data', () => {
  expect(JSON.parse(JSON.stringify(PROFILES))).toStrictEqual(PROFILES);
});

// Measured on tmux 3.6a at 20x5. For colours that it had not been given, it ran in a light xterm.
describe('the tmux profile', () => {
  it.each([
    ['␛[c', '␛[?1;2;4c'],
    ['␛[>c', '␛[>84;0;0c'],
    ['␛[>q', '␛P>|tmux 3.6a␛\\'],
    ['␛[5n', '␛[0n'],
    ['␛ G␛[6n', '␛[1;1R'],
    ['abcdefghijklmnopqrst␛[6n', '␛[1;21R'],
    ['␛[?7labcdefghijklmnopqrstu␛[6n', '␛[1;20R'],
    ['␛[?996n', '␛[?997;2n'],
    ['␛]11;#7f7f80␇␛[?996n', '␛[?997;1n'],
    ['␛]11;#808080␇␛[?996n', '␛[?997;2n'],
    ['␛[?1;1;0S', '␛[?1;0;1024S'],
    ['␛[?1;3;5S', '␛[?1;3;5S'],
    ['␛[?2;1;0S', '␛[?2;3;0S'],
    ['␛[?12$p␛[?12h␛[?12$p', '␛[?12;2$y␛[?12;1$y'],
    ['␛[0 q␛[?12$p␛[1 q␛[?12$p', '␛[?12;2$y␛[?12;1$y'],
    ['␛[?1004$p␛[?1004h␛[?1004$p', '␛[?1004;2$y␛[?1004;1$y'],
    ['␛[?1006$p␛[?1006h␛[?1006$p', '␛[?1006;2$y␛[?1006;1$y'],
    ['␛[?2004$p␛[?2004h␛[?2004$p', '␛[?2004;2$y␛[?2004;1$y'],
    ['␛[?2031$p␛[?2031h␛[?2031$p', '␛[?2031;2$y␛[?2031;2$y'],
    ['␛P$q q␛\\', '␛P1$r q0 q␛\\'],
    ['␛[?12h␛P$q q␛\\', '␛P1$r q0 q␛\\'],
    ['␛[5 q␛P$q q␛\\', '␛P1$r q5 q␛\\'],
    ['␛[5 q␛c␛P$q q␛\\', '␛P1$r q6 q␛\\'],
    ['␛[4 q␛c␛P$q q␛\\', '␛P1$r q4 q␛\\'],
    ['␛[1 q␛[?12l␛P$q q␛\\', '␛P1$r q2 q␛\\'],
    ...['m', 'r', 's', 't', '"p', '"q', '$|', '*|'].map((name) => [`␛P$q${name}␛\\`, '␛P0$r␛\\']),
    ['␛[14t', '␛[4;160;320t'],
    ['␛[15t', '␛[5;160;320t'],
    ['␛[16t', '␛[6;32;16t'],
    ['␛[18t', '␛[8;5;20t'],
    ['␛[19t', '␛[9;5;20t'],
    ['␛]4;1;?␇', '␛]4;1;rgb:cdcd/0000/0000␇'],
    ['␛]4;1;#102030␇␛]4;1;?␛\\', '␛]4;1;rgb:1010/2020/3030␛\\'],
    ['␛]10;?␇', '␛]10;rgb:0000/0000/0000␇'],
    ['␛]11;?␇', '␛]11;rgb:ffff/ffff/ffff␇'],
    ['␛]12;#102030␇␛]12;?␇', '␛]12;rgb:1010/2020/3030␇'],
  ])('answers %s', (query, reply) => {
    expect(replyTo(query)).toBe(bytes(reply));
  });

  it.each([
    ...['␛Z', '␛[=c', '␛P+q436f␛\\', '␛P+Q666f6e74␛\\', '␛[1$w', '␛[2$w', '␛[#R', '␛[?4m', '␛[?u'],
    ...['␛[1;1;1;1;1;3*y', '␛[1;1;1;3#|', '␛]52;c;?␇', '␛]5;1;?␇'],
    ...[5, 6, 15, 25, 26, 53, 55, 56, 62, 63, 75, 85].map((status) => `␛[?${status}n`),
    ...['4', '20', '?1', '?7', '?25', '?1049', '?2026', '?2027', '?9999'].map((id) => `␛[${id}$p`),
    ...[11, 13, 20, 21].map((report) => `␛[${report}t`),
    ...[12, 13, 14, 15, 16, 17, 18, 19].map((color) => `␛]${color};?␇`),
  ])('is silent on %s, and the step says why', (query) => {
    const term = after('', { profile: 'tmux' });
    term.step(Buffer.from(bytes(query)), 0);
    expect(term.replies).toEqual([]);
    expect(term.describeStep().meaning).toMatch(/does not (answer|know)|turned off/);
  });

  it('is silent on ENQ and DECREQTPARM, as xterm is', () => {
    expect(replyTo('\x05␛[x␛[1x')).toBe('');
  });

  it('answers what a flipped quirk adds', () => {
    const quirks = { 'modern-reports': true, 'mode-2027': true };
    expect(replyTo('␛[?2026$p␛[?2027$p␛[?u', { quirks })).toBe(
      bytes('␛[?2026;2$y␛[?2027;2$y␛[?0u'),
    );
  });

  it('is still tmux in a clone', () => {
    const replies: string[] = [];
    const onReply = (reply: Uint8Array) => replies.push(Buffer.from(reply).toString());
    after('', { profile: 'tmux' })
      .clone({ onReply, quirks: { reflow: false } })
      .write('\x1b[>c');
    expect(replies).toEqual(['\x1b[>84;0;0c']);
  });
});

it('leaves the colour scheme unanswered under xterm, which does not know the query', () => {
  expect(replyTo('␛[?996n', { profile: 'xterm' })).toBe('');
});

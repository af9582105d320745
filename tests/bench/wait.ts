// How long after a program's write a wait returns to an MCP client. Both read the same monotonic clock.
import { Sandbox } from '../bridge/support.ts';

const ROUNDS = 200;
const TARGET_MS = 20;

// The pause lets the wait be asleep when the output comes.
const PROGRAM = `
require('readline').createInterface({ input: process.stdin }).on('line', (round) => {
  setTimeout(() => console.log('stamp', round, String(process.hrtime.bigint()), 'end'), 20 + Math.random() * 30);
});
console.log('ready');`;

const box = new Sandbox();
try {
  const { call, client } = await box.mcp();
  const { sid } = await call('start', {
    cmd: `"${process.execPath}" "${box.file('stamp.cjs', PROGRAM)}"`,
  });
  await call('wait_regex', { sid, pattern: 'ready' });
  const delays: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const pattern = `stamp ${round} (\\d+) end`;
    await call('send_line', { sid, text: `${round}` });
    const { text } = await call('wait_regex', { sid, pattern });
    delays.push(Number(process.hrtime.bigint() - BigInt(text.match(pattern)[1])) / 1e6);
  }
  await client.close();
  delays.sort((a, b) => a - b);
  const at = (share: number) => `${delays[Math.ceil(share * ROUNDS) - 1].toFixed(1)} ms`;
  console.log(`wait_regex over MCP at 100x30, from the write to the reply, ${ROUNDS} rounds:`);
  console.log(`  median ${at(0.5)}, p95 ${at(0.95)}, worst ${at(1)} (target: ${TARGET_MS} ms)`);
} finally {
  await box.dispose();
}

// Writes kitty.json from the kitty in VTLAB_KITTY: npx tsx tests/conformance/images/record.ts
import { writeFileSync } from 'node:fs';
import { comparable, onKitty, randomCase } from './kitty.ts';

const COUNT = 200;

const parts = (['images', 'text'] as const).map((kind) => {
  const shown = onKitty(Array.from({ length: COUNT }, (_, seed) => randomCase(kind, seed)));
  return `"${kind}": [\n${shown.map((each) => JSON.stringify(comparable(each))).join(',\n')}\n]`;
});
writeFileSync(new URL('kitty.json', import.meta.url), `{\n${parts.join(',\n')}\n}\n`);

// XXH64 with a seed of 0, which is zstd's checksum. The libraries for it need Node or a promise.
const P1 = 0x9e3779b185ebca87n;
const P2 = 0xc2b2ae3d27d4eb4fn;
const P3 = 0x165667b19e3779f9n;
const P4 = 0x85ebca77c2b2ae63n;
const P5 = 0x27d4eb2f165667c5n;

const wrap = (value: bigint): bigint => BigInt.asUintN(64, value);
const rotate = (value: bigint, by: bigint): bigint => wrap((value << by) | (value >> (64n - by)));
const round = (sum: bigint, lane: bigint): bigint => wrap(rotate(wrap(sum + lane * P2), 31n) * P1);

export function xxh64(bytes: Uint8Array): bigint {
  const { length } = bytes;
  const view = new DataView(bytes.buffer, bytes.byteOffset, length);
  const sums = BigUint64Array.of(P1 + P2, P2, 0n, -P1);
  let at = 0;
  for (; at < length - (length % 32); at += 8) {
    sums[(at >> 3) & 3] = round(sums[(at >> 3) & 3], view.getBigUint64(at, true));
  }
  let hash = P5;
  if (at > 0) {
    hash = [1n, 7n, 12n, 18n].reduce((all, by, lane) => all + rotate(sums[lane], by), 0n);
    for (const sum of sums) hash = (hash ^ round(0n, sum)) * P1 + P4;
  }
  hash += BigInt(length);
  const mix = (value: bigint, by: bigint): bigint => rotate(wrap(hash ^ value), by);
  for (; at + 8 <= length; at += 8)
    hash = mix(round(0n, view.getBigUint64(at, true)), 27n) * P1 + P4;
  for (; at + 4 <= length; at += 4)
    hash = mix(BigInt(view.getUint32(at, true)) * P1, 23n) * P2 + P3;
  for (; at < length; at++) hash = mix(BigInt(bytes[at]) * P5, 11n) * P1;
  const fold = (value: bigint, by: bigint): bigint => wrap(value) ^ (wrap(value) >> by);
  return fold(fold(fold(hash, 33n) * P2, 29n) * P3, 32n);
}

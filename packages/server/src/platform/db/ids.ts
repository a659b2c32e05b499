import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';

export const randomHex = (bytes: number): string => bytesToHex(randomBytes(bytes));

export const randomDigits = (count: number): string =>
  (BigInt(`0x${randomHex(8)}`) % 10n ** BigInt(count)).toString().padStart(count, '0');

const processMark = randomHex(4);
let sequence = 0;
/** A bulk write makes all of its ids for one instant. */
let last = { time: NaN, digits: '' };

/** Ids sort by the time given and then by the order of making, so `id desc` is newest first. */
export function newId(at: Date): string {
  sequence = (sequence + 1) % 36 ** 6;
  const time = at.getTime();
  if (time !== last.time) last = { time, digits: time.toString(36).padStart(9, '0') };
  return last.digits + sequence.toString(36).padStart(6, '0') + processMark;
}

import { bytesToHex } from '@noble/hashes/utils.js';
import { fromBase64 } from './base64.ts';

/** The contents of the DER elements that stand side by side in `bytes`. */
function elements(bytes: Uint8Array): Uint8Array[] {
  const found: Uint8Array[] = [];
  for (let at = 0; at < bytes.length;) {
    const first = bytes[at + 1] ?? 0;
    const start = at + 2 + (first < 0x80 ? 0 : first & 0x7f);
    const length =
      first < 0x80
        ? first
        : bytes.subarray(at + 2, start).reduce((sum, byte) => sum * 256 + byte, 0);
    at = start + length;
    found.push(bytes.subarray(start, at));
  }
  return found;
}

const element = (bytes: Uint8Array, index: number) => elements(bytes)[index] ?? new Uint8Array();

/** Reads modulus and exponent from an SPKI PEM. */
export function readRsaKey(pem: string): { n: bigint; e: bigint } {
  const der = fromBase64(pem.replace(/-----[^-]+-----|\s/g, ''));
  // SEQUENCE { algorithm, BIT STRING { unused bits, SEQUENCE { n, e } } }
  const numbers = element(element(element(der, 0), 1).subarray(1), 0);
  const integer = (index: number) => BigInt(`0x${bytesToHex(element(numbers, index))}`);
  return { n: integer(0), e: integer(1) };
}

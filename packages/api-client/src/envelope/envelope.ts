import {
  KEY_ALPHABET,
  KEY_LENGTH,
  signedText,
  type SealedData,
  type SealedRequest,
} from '@biopark/domain/internal';
import { gcm } from '@noble/ciphers/aes.js';
import { md5 } from '@noble/hashes/legacy.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { mgf1, OAEP } from 'micro-rsa-dsa-dh/rsa.js';
import { fromBase64, toBase64 } from './base64.ts';
import { readRsaKey } from './rsaKey.ts';

// In plain JavaScript, because a page served over HTTP has no crypto.subtle.

/** How JSON bodies are wrapped. Replace it to speak to a server with other algorithms. */
export interface Envelope {
  /**
   * Whether to ask `/sys/publicKey`. With `false` the timestamp is the client's own.
   * @default asks once, and does without where the server gives no key and `wrap` reads none
   */
  needsServerKey?: boolean;
  wrap(
    body: object,
    server: { publicKey: string; timestamp: number },
  ): WrappedRequest | Promise<WrappedRequest>;
  /**
   * Given the `data` of each answer that has no `unwrap`, as those to GETs and uploads; gives it
   * back untouched if it is not sealed. May give a promise.
   */
  open?(data: unknown): unknown;
}

export interface WrappedRequest {
  body: unknown;
  /** Opens this request's answer with what only it knows, such as its key. @default the envelope's `open` */
  unwrap?(data: unknown): unknown;
}

const IV_BYTES = 12;

export const randomToken = (): string => bytesToHex(randomBytes(16));

export function randomKey(): string {
  // Bytes past the last whole multiple are dropped, so that no character is likelier than another.
  const limit = 256 - (256 % KEY_ALPHABET.length);
  let key = '';
  while (key.length < KEY_LENGTH) {
    for (const byte of randomBytes(KEY_LENGTH))
      if (byte < limit) key += KEY_ALPHABET.charAt(byte % KEY_ALPHABET.length);
  }
  return key.slice(0, KEY_LENGTH);
}

export const seal = (key: string, text: string, iv = randomBytes(IV_BYTES)): string =>
  toBase64(concatBytes(iv, gcm(utf8ToBytes(key), iv).encrypt(utf8ToBytes(text))));

/** The size from which the platform's AES is worth waiting for, where the page has it. */
const NATIVE_FROM_BYTES = 4096;

async function unseal(key: string, sealed: string): Promise<string> {
  const bytes = fromBase64(sealed);
  const secret = new TextEncoder().encode(key);
  const [iv, rest] = [bytes.subarray(0, IV_BYTES), bytes.subarray(IV_BYTES)];
  const subtle = bytes.length >= NATIVE_FROM_BYTES && (crypto as Partial<Crypto>).subtle;
  return new TextDecoder().decode(
    subtle
      ? await subtle.decrypt(
          { name: 'AES-GCM', iv },
          await subtle.importKey('raw', secret, 'AES-GCM', false, ['decrypt']),
          rest,
        )
      : gcm(secret, iv).decrypt(rest),
  );
}

export const sign = (fields: Omit<SealedRequest, 'sign'>): string =>
  bytesToHex(md5(utf8ToBytes(signedText(fields)))).toUpperCase();

export async function openData(key: string, data: unknown): Promise<unknown> {
  const { endata, enkey } = (data ?? {}) as Partial<SealedData>;
  return endata && enkey ? JSON.parse(await unseal(await unseal(key, enkey), endata)) : data;
}

/** AES-128-GCM under a fresh key, which travels under the server's RSA key. */
export const standardEnvelope = {
  needsServerKey: true,
  wrap(
    body: object,
    { publicKey, timestamp }: { publicKey: string; timestamp: number },
  ): Required<WrappedRequest> {
    const key = randomKey();
    const nonce = randomToken();
    const fields = {
      endata: seal(key, JSON.stringify({ ...body, timestamp, nonce })),
      enkey: toBase64(OAEP(sha256, mgf1(sha256)).encrypt(readRsaKey(publicKey), utf8ToBytes(key))),
      timestamp,
      nonce,
    };
    return { body: { ...fields, sign: sign(fields) }, unwrap: (data) => openData(key, data) };
  },
};

import {
  constants,
  createCipheriv,
  createDecipheriv,
  createHash,
  createPrivateKey,
  createPublicKey,
  generateKeyPair,
  privateDecrypt,
  randomBytes,
  randomInt,
  type KeyObject,
} from 'node:crypto';
import { promisify } from 'node:util';
import {
  KEY_ALPHABET,
  KEY_LENGTH,
  signedText,
  type SealedData,
  type SealedRequest,
} from '@biopark/domain/internal';
import { parkSetting } from '../../platform/backend/parkSettings.ts';
import { Refusal } from '../../platform/backend/refusal.ts';
import type { Store } from '../../platform/db/store.ts';

const WINDOW_MS = 5 * 60_000;
const IV_BYTES = 12;
const TAG_BYTES = 16;

export interface KeyPair {
  privateKey: KeyObject;
  publicPem: string;
}

/** The pair is made on first start and kept in the database, so that all instances share it. */
export async function loadKeyPair(store: Store): Promise<KeyPair> {
  let pem = await store.read((db) => parkSetting(db, 'envelopeKey'));
  if (!pem) {
    const { privateKey } = await promisify(generateKeyPair)('rsa', { modulusLength: 2048 });
    const value = privateKey.export({ type: 'pkcs8', format: 'pem' }).toString();
    pem = await store.write(async (db) => {
      await db
        .insertInto('parkSettings')
        .values({ name: 'envelopeKey', value })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      return (await parkSetting(db, 'envelopeKey')) ?? value;
    });
  }
  const privateKey = createPrivateKey(pem);
  return {
    privateKey,
    publicPem: createPublicKey(privateKey).export({ type: 'spki', format: 'pem' }).toString(),
  };
}

function seal(key: string, text: string): string {
  const iv = randomBytes(IV_BYTES);
  const cipher = createCipheriv('aes-128-gcm', key, iv);
  return Buffer.concat([iv, cipher.update(text), cipher.final(), cipher.getAuthTag()]).toString(
    'base64',
  );
}

function unseal(key: string, sealed: string): string {
  const bytes = Buffer.from(sealed, 'base64');
  const decipher = createDecipheriv('aes-128-gcm', key, bytes.subarray(0, IV_BYTES), {
    authTagLength: TAG_BYTES,
  });
  decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
  return Buffer.concat([
    decipher.update(bytes.subarray(IV_BYTES, -TAG_BYTES)),
    decipher.final(),
  ]).toString();
}

export function isSealedRequest(body: unknown): body is SealedRequest {
  const { endata, enkey, nonce, sign, timestamp } = (body ?? {}) as Record<string, unknown>;
  return (
    [endata, enkey, nonce, sign].every((field) => typeof field === 'string' && field !== '') &&
    typeof timestamp === 'number'
  );
}

export interface OpenedRequest {
  key: string;
  nonce: string;
  input: unknown;
}

export function openRequest(
  { privateKey }: KeyPair,
  request: SealedRequest,
  now: Date,
): OpenedRequest | Refusal {
  if (request.sign !== createHash('md5').update(signedText(request)).digest('hex').toUpperCase())
    return new Refusal('invalid', '请求签名不正确');
  if (Math.abs(now.getTime() - request.timestamp) > WINDOW_MS)
    return new Refusal('invalid', '请求已过期，请检查电脑时间', { resync: true });
  try {
    const key = privateDecrypt(
      { key: privateKey, padding: constants.RSA_PKCS1_OAEP_PADDING, oaepHash: 'sha256' },
      Buffer.from(request.enkey, 'base64'),
    ).toString();
    const { timestamp, nonce, ...input } = JSON.parse(unseal(key, request.endata)) as Record<
      string,
      unknown
    >;
    // Anybody can compute the signature; only the sealed copies stop an old body being sent as new.
    if (timestamp !== request.timestamp || nonce !== request.nonce)
      return new Refusal('invalid', '请求签名不正确');
    return { key, nonce: request.nonce, input };
  } catch {
    return new Refusal('invalid', '请求无法解密，请刷新页面后重试', { resync: true });
  }
}

export function sealAnswer(requestKey: string, data: unknown): SealedData {
  const key = Array.from({ length: KEY_LENGTH }, () =>
    KEY_ALPHABET.charAt(randomInt(KEY_ALPHABET.length)),
  ).join('');
  return { endata: seal(key, JSON.stringify(data)), enkey: seal(requestKey, key) };
}

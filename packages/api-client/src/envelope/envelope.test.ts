import { constants, generateKeyPairSync, privateDecrypt } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import vector from '../../../../samples/envelope.json';
import { openData, randomKey, seal, sign, standardEnvelope } from './envelope.ts';

test('seals, signs and opens as the test vector does', () => {
  expect(seal(vector.key, vector.body, new Uint8Array(12).fill(1))).toBe(vector.request.endata);
  expect(sign(vector.request)).toBe(vector.request.sign);
  expect(openData(vector.key, vector.answerData)).toEqual(JSON.parse(vector.answerPlain));
});

test('keys are fresh and hold no look-alike characters', () => {
  const keys = Array.from({ length: 200 }, randomKey);
  expect(new Set(keys).size).toBe(200);
  expect(keys.join('')).toMatch(/^[2-9a-hjkmnp-zA-HJKMNP-Z]{3200}$/);
});

test('the private key opens a request, with timestamp and nonce inside', () => {
  const pair = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const publicKey = pair.publicKey.export({ type: 'spki', format: 'pem' });
  const { body } = standardEnvelope.wrap(
    { id: '1790123456789012345' },
    { publicKey, timestamp: 5 },
  );
  const key = privateDecrypt(
    { key: pair.privateKey, padding: constants.RSA_PKCS1_OAEP_PADDING, oaepHash: 'sha256' },
    Buffer.from(body.enkey, 'base64'),
  ).toString();
  expect(openData(key, { endata: body.endata, enkey: seal(key, key) })).toEqual({
    id: '1790123456789012345',
    timestamp: 5,
    nonce: body.nonce,
  });
});

test('any text survives sealing', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => {
      const inner = randomKey();
      expect(
        openData(vector.key, {
          endata: seal(inner, JSON.stringify(text)),
          enkey: seal(vector.key, inner),
        }),
      ).toBe(text);
    }),
    { seed: 1 },
  );
});

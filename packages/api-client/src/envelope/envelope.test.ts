import { constants, generateKeyPairSync, privateDecrypt } from 'node:crypto';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import vector from '../../../../samples/envelope.json';
import { openData, randomKey, seal, sign, standardEnvelope } from './envelope.ts';

test('seals, signs and opens as the test vector does', async () => {
  expect(seal(vector.key, vector.body, new Uint8Array(12).fill(1))).toBe(vector.request.endata);
  expect(sign(vector.request)).toBe(vector.request.sign);
  expect(await openData(vector.key, vector.answerData)).toEqual(JSON.parse(vector.answerPlain));
});

test('keys are fresh and hold no look-alike characters', () => {
  const keys = Array.from({ length: 200 }, randomKey);
  expect(new Set(keys).size).toBe(200);
  expect(keys.join('')).toMatch(/^[2-9a-hjkmnp-zA-HJKMNP-Z]{3200}$/);
});

test('the private key opens a request, with timestamp and nonce inside', async () => {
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
  expect(await openData(key, { endata: body.endata, enkey: seal(key, key) })).toEqual({
    id: '1790123456789012345',
    timestamp: 5,
    nonce: body.nonce,
  });
});

test('any text survives sealing', async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: 'grapheme' }), async (text) => {
      const inner = randomKey();
      expect(
        await openData(vector.key, {
          endata: seal(inner, JSON.stringify(text)),
          enkey: seal(vector.key, inner),
        }),
      ).toBe(text);
    }),
    { seed: 1 },
  );
});

test.for(['with', 'without'])(
  'a long answer opens %s crypto.subtle, unless it was altered',
  async (has) => {
    const rows = Array.from({ length: 500 }, (_, id) => ({ id, name: '成都犇鑫生物科技有限公司' }));
    const inner = randomKey();
    const data = { endata: seal(inner, JSON.stringify(rows)), enkey: seal(vector.key, inner) };
    if (has === 'without') vi.stubGlobal('crypto', {});
    onTestFinished(() => void vi.unstubAllGlobals());
    expect(await openData(vector.key, data)).toEqual(rows);

    const altered = Buffer.from(data.endata, 'base64');
    altered[100] ^= 1;
    await expect(
      openData(vector.key, { ...data, endata: altered.toString('base64') }),
    ).rejects.toThrow(/tag|operation/);
  },
);

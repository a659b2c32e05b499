import { createHash, generateKeyPairSync } from 'node:crypto';
import { signedText } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { standardEnvelope } from '../../packages/api-client/src/envelope/envelope.ts';
import {
  isSealedRequest,
  openRequest,
  sealAnswer,
} from '../../packages/server/src/hosts/http/envelope.ts';
import { Refusal } from '../../packages/server/src/platform/backend/refusal.ts';
import fc from 'fast-check';

const { privateKey, publicKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
const keyPair = { privateKey, publicPem: publicKey.export({ type: 'spki', format: 'pem' }) };
const now = new Date('2026-03-18T02:00:00Z');

const asJson = (value) => JSON.parse(JSON.stringify(value));
const bodies = fc
  .dictionary(fc.stringMatching(/^[a-m]{1,8}$/), fc.jsonValue({ stringUnit: 'grapheme' }))
  .map(asJson);
function seal(body, timestamp = now.getTime()) {
  const sealed = standardEnvelope.wrap(body, { publicKey: keyPair.publicPem, timestamp });
  return { request: sealed.body, open: sealed.unwrap };
}
const signed = (request) => ({
  ...request,
  sign: createHash('md5').update(signedText(request)).digest('hex').toUpperCase(),
});

test('any body opens as it was sealed, and so does any answer', async () => {
  await fc.assert(
    fc.asyncProperty(bodies, fc.jsonValue().map(asJson), async (body, answer) => {
      const { request, open } = seal(body);
      const { input, key } = openRequest(keyPair, asJson(request), now);
      expect(input).toEqual(body);
      expect(await open(sealAnswer(key, answer))).toEqual(answer);
    }),
    { seed: 5, numRuns: 150 },
  );
});

test('one changed bit is refused, even under a new signature', () => {
  fc.assert(
    fc.property(bodies, fc.constantFrom('endata', 'enkey'), fc.nat(), (body, field, bit) => {
      const { request } = seal(body);
      const bytes = Buffer.from(request[field], 'base64');
      bytes[(bit >> 3) % bytes.length] ^= 1 << (bit & 7);
      const altered = signed({ ...request, [field]: bytes.toString('base64') });
      expect(openRequest(keyPair, altered, now)).toBeInstanceOf(Refusal);
    }),
    { seed: 6, numRuns: 150 },
  );
});

test('any other value in any field is refused and never throws', () => {
  const { request } = seal({ id: '1' });
  const field = fc.constantFrom('endata', 'enkey', 'nonce', 'timestamp');
  fc.assert(
    fc.property(field, fc.oneof(fc.jsonValue(), fc.base64String()), (name, value) => {
      const body = { ...request, [name]: value };
      const refused =
        !isSealedRequest(body) || openRequest(keyPair, signed(body), now) instanceof Refusal;
      expect(refused).toBe(true);
    }),
    { seed: 7, numRuns: 300 },
  );
});

test('a request is accepted for five minutes either way', () => {
  fc.assert(
    fc.property(fc.integer({ min: -600_000, max: 600_000 }), (drift) => {
      const opened = openRequest(keyPair, seal({}, now.getTime() + drift).request, now);
      expect(opened instanceof Refusal).toBe(Math.abs(drift) > 300_000);
    }),
    { seed: 8, numRuns: 50, examples: [[300_000], [-300_001]] },
  );
});

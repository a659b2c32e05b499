import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { availableParallelism } from 'node:os';
import type { PasswordHasher } from '../../platform/backend/services.ts';
import { takingTurns } from '../../platform/backend/turns.ts';

const KEY_BYTES = 32;

/** Hashes run in Node's pool of four threads, which also reads files. They leave it two, and a core. */
const inTurn = takingTurns(availableParallelism() > 2 ? 2 : 1, 60);

const derive = (password: string, salt: Buffer, N: number, r: number, p: number) =>
  inTurn(
    () =>
      new Promise<Buffer>((resolve, reject) => {
        scrypt(password, salt, KEY_BYTES, { N, r, p, maxmem: 256 * N * r }, (error, key) =>
          error ? reject(error) : resolve(key),
        );
      }),
  );

/** A hash names its own cost, so the cost can rise without locking anybody out. */
export function scryptPasswords({ N, r, p } = { N: 2 ** 15, r: 8, p: 3 }): PasswordHasher {
  async function hash(password: string): Promise<string> {
    const salt = randomBytes(16);
    return [
      'scrypt',
      N,
      r,
      p,
      salt.toString('base64'),
      (await derive(password, salt, N, r, p)).toString('base64'),
    ].join('$');
  }
  return {
    hash,
    async verify(password, stored) {
      if (!stored) return hash(password).then(() => false);
      const [, cost, blockSize, lanes, salt = '', key = ''] = stored.split('$');
      const derived = await derive(
        password,
        Buffer.from(salt, 'base64'),
        Number(cost),
        Number(blockSize),
        Number(lanes),
      );
      return timingSafeEqual(derived, Buffer.from(key, 'base64'));
    },
  };
}

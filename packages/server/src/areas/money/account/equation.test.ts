import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  expectBooksToBalance,
  expectExportsToAgree,
  expectScreensToAgree,
  liveBillsOf,
} from './testing/agreements.ts';
import { emptyBooks } from './testing/emptyBooks.ts';
import { largerSteps } from './testing/largerSteps.ts';
import { newBooks, operations as smallSteps } from './testing/operations.ts';

const operations = { ...smallSteps, ...largerSteps };
const NAMES = Object.keys(operations);
const ROUNDS = 10;
const NOTHING_TO_DO = Object.assign(new Error('nothing to do'), { kind: 'notFound' });

/** Every operation once, in any order, each with a company, an amount and a choice. */
const round = fc.tuple(
  fc.shuffledSubarray(NAMES, { minLength: NAMES.length }),
  fc.array(fc.tuple(fc.nat(1), fc.integer({ min: 1, max: 90_000 }), fc.nat(999)), {
    minLength: NAMES.length,
    maxLength: NAMES.length,
  }),
);

test.each([20_260_318, 7])(
  'after any sequence of operations, billed + adjustments − received + refunded = owed − surplus − credit (seed %i)',
  async (seed) => {
    const { park, clerk } = await emptyBooks();
    const companies = [];
    for (const username of ['tenant1', 'tenant2']) {
      const [{ companyId }] = await park.rows('users', { username });
      companies.push({ id: companyId, tenant: await park.as(username) });
    }
    const world = { park, clerk, companies, books: newBooks() };
    const done = new Set();

    for (const [names, draws] of fc.sample(round, { seed, numRuns: ROUNDS, unbiased: true })) {
      for (const [at, name] of names.entries()) {
        const [which, fen, choice] = draws[at];
        const company = companies[which];
        const pick = (list) => {
          if (list.length === 0) throw NOTHING_TO_DO;
          return list[choice % list.length];
        };
        try {
          await operations[name]({
            ...world,
            company,
            fen,
            pick,
            bills: await liveBillsOf(world, company),
          });
          done.add(name);
        } catch (error) {
          if (!['invalid', 'conflict', 'notFound'].includes(error.kind)) throw error;
        }
        await expectBooksToBalance(world).catch((error) => {
          throw new Error(`After ${name}: ${error.message}`, { cause: error });
        });
      }
      await expectScreensToAgree(world);
    }
    await expectExportsToAgree(world);
    expect(
      NAMES.filter((name) => !done.has(name)),
      'never succeeded',
    ).toEqual([]);
  },
  120_000,
);

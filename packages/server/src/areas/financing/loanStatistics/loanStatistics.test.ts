import { toFen } from '@biopark/domain/internal';
import { beforeAll, expect, test } from 'vitest';
import { cellsOf } from '../../../testing/sheets.ts';
import { sharedPark } from '../../../testing/testPark.ts';

const park = sharedPark({ companies: 4, months: 1 });
const span = { startM: '2024.01', endM: '2024.03' };
const JANUARY = '2024-01-31T15:59:59.000Z';
/** The first instant of February in the park. */
const FEBRUARY = '2024-01-31T16:00:00.000Z';

/** Submitted, state, products, and decisions as product, bank, state, 万元, accepted. */
const LOANS = [
  [
    JANUARY,
    1004,
    [0, 1],
    [
      [0, 0, 1004, '100.5', true],
      [0, 1, 1005],
      [1, 0, 1004, '50'],
      [1, 1, 1002],
    ],
  ],
  [JANUARY, 1003, [0], []],
  [
    FEBRUARY,
    1004,
    [0],
    [
      [0, 0, 1005],
      [0, 1, 1004, '300'],
    ],
  ],
  [FEBRUARY, 1001, [1], []],
  [
    FEBRUARY,
    1010,
    [1],
    [
      [1, 0, 1005],
      [1, 1, 1002],
    ],
  ],
  [null, 1000, [0], []],
];
const [products, banks] = [[], []];

beforeAll(async () => {
  const shared = (await park.client().products.publicList()).filter((p) => p.bankList.length === 2);
  products.push(...shared.map(({ id }) => id));
  banks.push(...shared[0].bankList.map(({ id }) => id));
  const [[loan], [decision]] = [await park.rows('loans'), await park.rows('loanDecisions')];
  await park.store.write(async (db) => {
    const insert = (table, row) => db.insertInto(table).values(row).execute();
    for (const [place, [submittedAt, state, chosen, decisions]] of LOANS.entries()) {
      const loanId = `loan-${place}`;
      await insert('loans', { ...loan, id: loanId, orderNumber: null, submittedAt, state });
      for (const product of chosen)
        await insert('loanChoices', { loanId, productId: products[product], productName: '' });
      for (const [product, bank, bankState, credit, accepted] of decisions)
        await insert('loanDecisions', {
          ...decision,
          id: `${loanId}-${product}-${bank}`,
          loanId,
          productId: products[product],
          bankId: banks[bank],
          state: bankState,
          creditFen: credit ? toFen(credit, '万元') : null,
          acceptedAt: accepted ? FEBRUARY : null,
        });
    }
  });
});

const report = async (username, filters) =>
  (await park.as(username)).loanStatistics.report({ ...span, ...filters });
const figures = ({ submitted, passed, refused, open, withdrawn, credit, accepted }) =>
  [submitted, passed, refused, open, withdrawn, credit, accepted].join(' ');

test('an application counts once, in the park’s month of its submission', async () => {
  const { total, months, ...by } = await report('service');
  expect(figures(total)).toBe('5 2 1 1 1 450.5 100.5');
  expect(months.map(figures)).toEqual([
    '2 1 1 0 0 150.5 100.5',
    '3 1 0 1 1 300 0',
    '0 0 0 0 0 0 0',
  ]);
  expect(by.banks.map(figures)).toEqual(['3 1 0 1 1 300 0', '3 1 1 0 1 150.5 100.5']);
  expect(by.products.map(figures)).toEqual(['3 2 1 0 0 400.5 100.5', '3 1 0 1 1 50 0']);
});

test('filters narrow every part, and an outcome is read within them', async () => {
  const { total } = await report('reviewer', { bankId: banks[1], productId: products[0] });
  expect(figures(total)).toBe('2 1 1 0 0 300 0');
  expect(figures((await report('reviewer', { startM: '2024.02' })).total)).toBe('3 1 0 1 1 300 0');
  await expect(report('reviewer', { startM: '2010.01' })).rejects.toThrow('最多统计 60 个月');
});

test('a bank gets its own figures whichever bank it asks for, in the export too', async () => {
  const filters = { ...span, bankId: banks[1] };
  const own = await report('bank1', filters);
  expect(own.ownBank).toBe('澄江银行科技支行');
  expect([own.total, ...own.banks].map(figures)).toEqual(Array(2).fill('3 1 1 0 1 150.5 100.5'));

  const cells = await cellsOf(await (await park.as('bank1')).loanStatistics.export(filters));
  expect(cells[1].map(({ v }) => v)).toEqual([
    '合计',
    '2024.01 至 2024.03',
    3,
    1,
    1,
    0,
    1,
    50,
    150.5,
    100.5,
  ]);
  expect(JSON.stringify(cells)).not.toContain('海岳');
});

test('a reviewer without a bank gets nothing', async () => {
  await park.store.write((db) =>
    db.deleteFrom('bankUsers').where('bankId', '=', banks[1]).execute(),
  );
  await expect(report('bank2')).rejects.toThrow('不属于任何银行');
});

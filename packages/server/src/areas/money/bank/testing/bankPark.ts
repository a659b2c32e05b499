import { workbookFile } from '../../../../testing/sheets.ts';
import { freshPark } from '../../../../testing/testPark.ts';

export const FIRM = '成都犇鑫生物科技有限公司';
export const OTHER = '岷澜医药（成都）有限公司';
const HEADER = ['交易日期', '贷方金额', '对方户名', '对方账号', '流水号', '摘要', '余额'];

export const csvFile = (...lines) => new File([lines.join('\r\n')], '流水.csv');

export const line = (
  amount,
  payer,
  { day = '2026-03-16', account, reference, words, balance } = {},
) => [day, amount, payer, account, reference, words, balance];

/** A park in which nothing is owed and no line is stored, with short ways to bill and to import. */
export async function bankPark() {
  const park = await freshPark({ companies: 8, months: 0 });
  const clerk = await park.as('finance');
  await park.store.write((db) =>
    db.updateTable('bills').set({ deletedAt: '2026-03-01T00:00:00.000Z' }).execute(),
  );
  const idOf = async (name) => (await park.rows('companies', { name }))[0].id;
  const [firm, other] = [await idOf(FIRM), await idOf(OTHER)];
  const statement = (rows) => workbookFile([[HEADER, ...rows]]);
  const before = new Set((await park.rows('receipts')).map(({ id }) => id));
  return {
    park,
    clerk,
    firm,
    other,
    /** A rent bill that is due on a day of March, and pushed unless it is a `draft`. */
    async bill(billNo, cost, { day = 10, companyId = firm, draft } = {}) {
      const bill = await clerk.bills.rent.add({
        companyId,
        billNo,
        cost,
        carrier: billNo,
        billTypeName: '租金',
        period: '2026.03.01-2026.03.31',
        payDate: `2026-03-${day}`,
        state: '未付款',
        confirmed: true,
      });
      if (!draft) await clerk.bills.rent.push([bill.id]);
      return bill;
    },
    paid: (...bills) =>
      Promise.all(bills.map(async ({ id }) => (await clerk.bills.detail(id)).bill.payedAmount)),
    preview: (...rows) => clerk.bankLines.import(statement(rows), { dryRun: true }),
    load: (...rows) => clerk.bankLines.import(statement(rows)),
    /** The oldest first. */
    lines: async (state) => (await clerk.bankLines.list({ state, pageSize: 200 })).rows.reverse(),
    /** The standing receipts made since the park was seeded. */
    receipts: async () =>
      (await clerk.receipts.list({ state: 'payment', pageSize: 200 })).rows
        .filter(({ id }) => !before.has(id))
        .reverse(),
    enter: (bill, amount, changes) =>
      clerk.receipts.record({
        kind: 'payment',
        paidOn: '2026-03-15',
        method: '银行转账',
        lines: [{ billId: bill.id, amount }],
        ...changes,
      }),
    undo: async () =>
      clerk.importHistory.undo((await clerk.importHistory.list({ kind: 'bank' })).rows[0]),
  };
}

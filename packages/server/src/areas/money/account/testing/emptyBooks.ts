import { billPark } from '../../billing/testing/billPark.ts';

/** `billPark` with no bill and no credit, so that every figure is the test's own. */
export async function emptyBooks() {
  const set = await billPark();
  const { park, clerk, add, companyId } = set;
  await park.store.write(async (db) => {
    await db.updateTable('bills').set({ deletedAt: '2026-03-01' }).execute();
    await db.updateTable('creditMoves').set({ reversedAt: '2026-03-01' }).execute();
  });
  return {
    ...set,
    async pushed(family, cost, changes) {
      const bill = await add(family, cost, { confirmed: true, ...changes });
      await clerk.bills[family].push([bill.id]);
      return bill;
    },
    /** A receipt of the first tenant, of credit alone unless it is given lines. */
    receive: (changes) =>
      clerk.receipts.record({
        kind: 'payment',
        paidOn: '2026-03-18',
        method: '银行转账',
        note: '测试',
        companyId,
        lines: [],
        ...changes,
      }),
    account: () => clerk.companyAccounts.detail(companyId),
  };
}

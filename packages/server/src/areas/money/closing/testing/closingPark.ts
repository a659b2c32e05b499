import * as XLSX from '@e965/xlsx';
import { adjustBill } from '../../billing/adjustments.ts';
import { billById } from '../../billing/billQueries.ts';
import { publishBills } from '../../billing/publishBills.ts';
import { billPark, particulars } from '../../billing/testing/billPark.ts';

const DAY_MINUTES = 24 * 60;

/** `billPark`, with bills and money on any day, and a clock that can move on by days. */
export async function closingPark() {
  const { park, companyId, ...signedIn } = await billPark();
  let { clerk } = signedIn;
  let serial = 0;
  const work = (run) =>
    park.store.write((db) =>
      run({
        db,
        now: park.services.now(),
        services: park.services,
        author: { id: null, realname: '测试' },
        log: () => undefined,
        afterCommit: () => undefined,
      }),
    );
  const report = (month) => clerk.closing.report({ month });
  const push = (bill) => work((context) => publishBills(context, [bill]));
  return {
    park,
    companyId,
    work,
    report,
    push,
    clerk: () => clerk,
    async passDays(days) {
      park.passMinutes(days * DAY_MINUTES);
      clerk = await park.as('finance');
    },
    /** A water bill of the month, or a `deposit`, which the company sees unless it is a `draft`. */
    async bill(month, cost, { draft, deposit, ...changes } = {}) {
      const family = deposit ? 'rent' : 'water';
      const bill = await clerk.bills[family].add({
        companyId,
        cost,
        period: `${month}.01-${month}.28`,
        payDate: `${month.replace('.', '-')}-15`,
        state: deposit ? '未付款' : '未支付',
        ...(deposit ? particulars.rent : { roomNum: `测${++serial}` }),
        confirmed: true,
        ...changes,
      });
      if (!draft) await push(bill);
      return bill;
    },
    edit: async ({ id, family }, changes) =>
      clerk.bills[family].edit({
        ...(await clerk.bills.detail(id)).bill,
        reason: '更正',
        confirmed: true,
        ...changes,
      }),
    pay: (bill, amount, paidOn, kind = 'payment') =>
      clerk.receipts.record({
        kind,
        paidOn,
        method: '银行转账',
        note: '测试',
        lines: [{ billId: bill.id, amount }],
      }),
    adjust: ({ id }, amount) =>
      work(async (context) =>
        adjustBill(context, await billById(context.db, id), { amount, reason: '测试' }),
      ),
    close: async (month) => clerk.closing.close({ month, stamp: (await report(month)).stamp }),
    reopen: async (month) =>
      clerk.closing.reopen({ month, stamp: (await report(month)).stamp, reason: '漏了一批' }),
  };
}

/** What closing freezes of a report. */
export const frozenPart = ({ total, families, companies, corrections, rentRoll }) => ({
  total,
  families,
  companies,
  corrections,
  rentRoll,
});

/** Each sheet's rows, by its name. */
export function sheetsOf(bytes) {
  const { SheetNames, Sheets } = XLSX.read(bytes);
  return Object.fromEntries(
    SheetNames.map((name) => [name, XLSX.utils.sheet_to_json(Sheets[name])]),
  );
}

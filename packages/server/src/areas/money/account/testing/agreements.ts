import { accountFigureLabels, toFen } from '@biopark/domain/internal';
import { expect } from 'vitest';
import { cellsOf } from '../../../../testing/sheets.ts';

// What must hold after any operation. Each check gets the property test's `world`.

const sum = (list, fenOf) => list.reduce((total, item) => total + fenOf(item), 0);
const fen = (amount) => toFen(amount ?? '0');

/** The amounts among a record's fields, in fen. */
const inFen = (record) =>
  Object.fromEntries(
    Object.entries(record).flatMap(([key, value]) =>
      typeof value === 'string' && /^-?\d+\.\d\d$/.test(value) ? [[key, toFen(value)]] : [],
    ),
  );

export const liveBillsOf = async ({ park }, { id }) =>
  (await park.rows('bills', { companyId: id }))
    .filter(({ deletedAt }) => !deletedAt)
    .toSorted((a, b) => (a.id < b.id ? -1 : 1));

/** Each company's balance, and under null the park's. */
async function balancesIn({ clerk }) {
  const { rows, summary } = await clerk.companyAccounts.list({ pageSize: 200 });
  return new Map([...rows.map((row) => [row.id, inFen(row)]), [null, inFen(summary)]]);
}

/** The equation, and the cash and amounts that the test itself has noted. */
export async function expectBooksToBalance(world) {
  const { books, companies } = world;
  const balances = await balancesIn(world);
  for (const id of [...companies.map((company) => company.id), null]) {
    const balance = balances.get(id);
    const { billed, adjusted, received, refunded, owed, surplus, credit, depositHeld } = balance;
    expect(billed + adjusted - received + refunded, 'the equation').toBe(owed - surplus - credit);
    expect(received - refunded + depositHeld, 'the cash').toBe(
      sum(books.cash, (entry) => (entry.companyId === (id ?? entry.companyId) ? entry.fen : 0)),
    );
    expect(
      Math.min(owed, surplus, credit, depositHeld, balance.depositOwed),
    ).toBeGreaterThanOrEqual(0);
    expect(balance.due).toBe(owed + balance.depositOwed);
  }
  for (const company of companies) {
    const bills = await liveBillsOf(world, company);
    for (const bill of bills.filter(({ id }) => books.costs.has(id))) {
      expect(bill.cost - bill.adjusted, 'the original amount').toBe(books.costs.get(bill.id));
      expect(bill.paid).toBeGreaterThanOrEqual(0);
      if (bill.billType === 'deposit') continue;
      expect(bill.adjusted, 'the adjustments').toBe(
        sum(books.adjustments, (line) => (line.billId === bill.id ? line.fen : 0)),
      );
    }
    const { due, unpushed } = balances.get(company.id);
    expect(due + unpushed, 'no surplus hides a debt').toBe(
      sum(bills, ({ cost, paid }) => Math.max(0, cost - paid)),
    );
  }
}

export async function expectScreensToAgree(world) {
  const { clerk, companies } = world;
  const balances = await balancesIn(world);
  const ageing = await clerk.arrears.list({ pageSize: 200 });
  for (const company of companies) {
    const { id: companyId, tenant } = company;
    const balance = balances.get(companyId);
    const debt = balance.overdue + balance.unpushedOverdue;
    expect(inFen(await clerk.companyAccounts.detail(companyId))).toEqual(balance);

    const mine = inFen((await tenant.bills.mine({})).summary);
    expect(
      [
        mine.remainingSum + mine.refundableSum,
        mine.overdueSum,
        mine.notDueSum,
        mine.depositSum ?? 0,
      ],
      'the tenant',
    ).toEqual([balance.due, balance.overdue, balance.notDue, balance.depositHeld]);

    const statement = await clerk.arrears.statement({ companyId });
    const { parts, credit, deposit } = statement;
    expect(balance, 'the statement').toMatchObject({
      billed: fen(statement.charged),
      adjusted: fen(statement.adjusted),
      owed: fen(statement.closing) + fen(parts.refundable),
      surplus: fen(parts.refundable),
      credit: fen(credit?.closing),
      depositHeld: fen(deposit?.closing),
      depositOwed: fen(deposit?.owed),
      overdue: fen(parts.overdue) + fen(deposit?.overdue),
      unpushed: fen(statement.unpushed.amount),
    });

    expect(fen(ageing.rows.find(({ id }) => id === companyId)?.overdue), 'the ageing').toBe(debt);
    const profile = await clerk.companies.profile(companyId);
    expect(
      [profile.debt.amount, profile.notDue.amount, profile.held.credit].map(fen),
      "the company's page",
    ).toEqual([debt, balance.due - balance.overdue, balance.credit]);
  }

  const { overdue, unpushedOverdue } = balances.get(null);
  const cockpit = await clerk.cockpit.collection();
  expect(fen(cockpit.arrears.overdue), 'the cockpit').toBe(overdue + unpushedOverdue);
  const recent = (await world.park.rows('bills')).filter(
    ({ periodStart, billType, deletedAt }) =>
      !deletedAt && billType !== 'deposit' && periodStart >= '2025-04' && periodStart < '2026-04',
  );
  const { receivable, received, waived = 0, lateFees = 0 } = inFen(cockpit.total);
  expect([receivable, received, lateFees - waived], 'the collection').toEqual(
    ['cost', 'paid', 'adjusted'].map((key) => sum(recent, (bill) => bill[key])),
  );
}

/** The last row's amounts in fen, by their headers. */
async function totalsIn(file) {
  const rows = await cellsOf(file);
  return Object.fromEntries(
    rows[0].map(({ v }, at) => [v.replace('（元）', ''), Math.round(rows.at(-1)[at]?.v * 100)]),
  );
}

export async function expectExportsToAgree(world) {
  const { clerk } = world;
  const whole = (await balancesIn(world)).get(null);
  expect(await totalsIn(await clerk.companyAccounts.export({}))).toMatchObject(
    Object.fromEntries(
      Object.entries(accountFigureLabels).map(([key, label]) => [label, whole[key]]),
    ),
  );
  expect((await totalsIn(await clerk.arrears.export({}))).逾期合计).toBe(
    whole.overdue + whole.unpushedOverdue,
  );
  for (const family of ['water', 'rent']) {
    const listed = inFen((await clerk.bills[family].list({})).summary);
    expect(await totalsIn(await clerk.bills[family].export({}))).toMatchObject({
      [family === 'rent' ? '应收金额' : '费用']: listed.costSum,
      调整净额: listed.adjustedSum ?? 0,
      已收金额: listed.paidSum,
      未收金额: listed.remainingSum + listed.refundableSum,
    });
  }
}

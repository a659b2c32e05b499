import { fromFen, spreadOver, toFen } from '@biopark/domain/internal';

// What a clerk can do to an account, for the property test. An operation gets:
//
// - `clerk`, `park`, and the `company` whose turn it is;
// - `fen`, an amount, and `pick(list)`, one of a list;
// - `bills`, that company's live bills as they are stored;
// - `books`, the test's own notes, which it keeps: see `newBooks`.
//
// It may be refused. One that finds nothing to work on lets `pick` end it.

/** Kept apart from the park's tables, in fen. */
export const newBooks = () => ({
  /** Each movement of real money that stands: `{ id, companyId, fen }`, negative when paid out. */
  cash: [],
  /** By bill: the amount last entered. */
  costs: new Map(),
  /** Those that stand: `{ id, billId, companyId, fen }`. */
  adjustments: [],
  /** Counts what needs a name of its own. */
  serial: 0,
});

export const reason = '测试';
const DUE_DATES = ['2025-11-01', '2026-03-01', '2026-04-15', null];

const isDeposit = ({ billType }) => billType === 'deposit';
const isCharge = (bill) => !isDeposit(bill);
const isOwed = ({ cost, paid }) => paid < cost;
const isPaid = ({ paid }) => paid > 0;
export const ofCompany = (list, { id }) => list.filter(({ companyId }) => companyId === id);
export const drop = (list, item) => list.splice(list.indexOf(item), 1);

async function addBill({ clerk, company, books, fen, pick }, family, particulars) {
  const { id } = await clerk.bills[family].add({
    companyId: company.id,
    cost: fromFen(fen),
    period: '2026.02.01-2026.02.28',
    payDate: pick(DUE_DATES),
    state: family === 'rent' ? '未付款' : '未支付',
    roomNum: `R${++books.serial}`,
    confirmed: true,
    ...particulars,
  });
  books.costs.set(id, fen);
}

/** Each share is a bill and its fen. */
async function receipt({ clerk, company, books }, kind, shares, credit = 0) {
  const { id } = await clerk.receipts.record({
    kind,
    paidOn: '2026-03-18',
    method: '银行转账',
    note: reason,
    companyId: company.id,
    lines: shares.map(([{ id: billId }, fen]) => ({ billId, amount: fromFen(fen) })),
    credit: fromFen(credit),
  });
  const fen = shares.reduce((sum, share) => sum + share[1], credit);
  books.cash.push({ id, companyId: company.id, fen: kind === 'refund' ? -fen : fen });
}

const payOne = (which) => (turn) => {
  const owed = turn.pick(turn.bills.filter(which).filter(isOwed));
  return receipt(turn, 'payment', [[owed, Math.min(turn.fen, owed.cost - owed.paid)]]);
};

const refundOne = (which) => (turn) => {
  const paid = turn.pick(turn.bills.filter(which).filter(isPaid));
  return receipt(turn, 'refund', [[paid, Math.min(turn.fen, paid.paid)]]);
};

const adjust =
  (kind, sign) =>
  async ({ clerk, company, books, bills, fen, pick }) => {
    const { id: billId } = pick(bills.filter(isCharge));
    const part = Math.ceil(fen / 4);
    const { id } = await clerk.bills.adjust({ billId, kind, amount: fromFen(part), reason });
    books.adjustments.push({ id, billId, companyId: company.id, fen: sign * part });
  };

const reverseCash =
  (sign) =>
  async ({ clerk, company, books, pick }) => {
    const entry = pick(ofCompany(books.cash, company).filter(({ fen }) => fen * sign > 0));
    await clerk.receipts.reverse({ id: entry.id, reason });
    drop(books.cash, entry);
  };

const reverseMove =
  (kind) =>
  async ({ clerk, company, pick }) => {
    const { moves } = await clerk.companyAccounts.detail(company.id);
    const move = pick(moves.filter((one) => one.kind === kind && !one.reversed && one.reversalId));
    await clerk.receipts.reverse({ id: move.reversalId, reason });
  };

export const operations = {
  billWater: (turn) => addBill(turn, 'water'),
  billRent: (turn) => addBill(turn, 'rent', { billType: 'rent' }),
  billDeposit: (turn) => addBill(turn, 'rent', { billType: 'deposit' }),
  async push({ clerk, bills, pick }) {
    const { id, family } = pick(bills.filter(isOwed));
    await clerk.bills[family].push([id]);
  },
  async edit({ clerk, books, bills, fen, pick }) {
    const { id, family } = pick(bills);
    const stored = (await clerk.bills.detail(id)).bill;
    await clerk.bills[family].edit({ ...stored, cost: fromFen(fen), reason, confirmed: true });
    books.costs.set(id, fen);
  },
  async delete({ clerk, bills, pick }) {
    const { id, family } = pick(bills);
    await clerk.bills[family].delete([id]);
  },
  async restore({ park, clerk, company, books, pick }) {
    const stored = await park.rows('bills', { companyId: company.id });
    const { id, family } = pick(stored.filter((one) => one.deletedAt && books.costs.has(one.id)));
    await clerk.bills[family].restore([id]);
  },

  pay: payOne(isCharge),
  payDeposit: payOne(isDeposit),
  /** As the dialog does it: the oldest first, and the rest is credit. */
  async payOldestFirst(turn) {
    const owing = await turn.clerk.bills.owing(turn.company.id);
    const { shares, left } = spreadOver(
      turn.fen,
      owing.map(({ remainingAmount }) => toFen(remainingAmount)),
    );
    const paid = owing.map((one, at) => [one, shares[at]]).filter(([, fen]) => fen > 0);
    await receipt(turn, 'payment', paid, left);
  },
  overpay(turn) {
    const one = turn.pick(turn.bills);
    return receipt(turn, 'payment', [[one, Math.max(0, one.cost - one.paid) + turn.fen]]);
  },
  payAhead: (turn) => receipt(turn, 'payment', [], turn.fen),

  refund: refundOne(isCharge),
  refundDeposit: refundOne(isDeposit),
  refundCredit: (turn) => receipt(turn, 'refund', [], Math.ceil(turn.fen / 4)),

  applyCredit: ({ clerk, company }) => clerk.companyAccounts.applyCredit({ companyId: company.id }),
  surplusToCredit: ({ clerk, bills, pick }) =>
    clerk.companyAccounts.surplusToCredit(pick(bills.filter(({ cost, paid }) => paid > cost)).id),
  waive: adjust('waiver', -1),
  lateFee: adjust('lateFee', 1),

  reversePayment: reverseCash(1),
  reverseRefund: reverseCash(-1),
  reverseApplied: reverseMove('applied'),
  reverseSurplus: reverseMove('surplus'),
  async reverseAdjustment({ clerk, company, books, pick }) {
    const adjustment = pick(ofCompany(books.adjustments, company));
    await clerk.bills.reverseAdjustment({ id: adjustment.id, reason });
    drop(books.adjustments, adjustment);
  },
};

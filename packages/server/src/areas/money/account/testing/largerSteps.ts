import { addDays, addMonths, fromFen, toFen } from '@biopark/domain/internal';
import { workbookFile } from '../../../../testing/sheets.ts';
import { asItStands } from '../../contracts/testing/leases.ts';
import { drop, ofCompany, reason } from './operations.ts';

// More operations for the property test: those that move many bills at once.

const TODAY = '2026-03-18';
const month = '2026.03';

/** The leases that the test has made for the company whose turn it is. */
const leasesOf = async ({ park, company }) =>
  (await park.rows('contracts', { companyId: company.id }))
    .filter(({ contractNo, reviewState }) => contractNo.startsWith('P-') && reviewState === 1)
    .toSorted((a, b) => (a.id < b.id ? -1 : 1));

/** A step of a lease works out its bills anew, so the test no longer knows their amounts. */
const onLease = (which, step) => async (turn) => {
  const lease = turn.pick((await leasesOf(turn)).filter(which));
  await step(turn, lease);
  for (const { id } of await turn.park.rows('bills', { contractNo: lease.contractNo }))
    turn.books.costs.delete(id);
};

const runs = ({ terminatedOn }) => !terminatedOn;
const isEnded = ({ terminatedOn }) => terminatedOn;

async function sign({ clerk, company, books, fen }, startDate, more) {
  const contractNo = `P-${++books.serial}`;
  const { id } = await clerk.contracts.add({
    contractNo,
    companyId: company.id,
    startDate,
    endDate: addDays(addMonths(startDate, 6), -1),
    roomNumber: contractNo,
    areaSize: '10',
    unitPrice: fromFen(100 + (fen % 3000)),
    freeMonths: fen % 2,
    cycleMonths: 3,
    deposit: fromFen(fen),
    ...more,
  });
  await clerk.contracts.decide(id, { state: 1 });
}

const lineOf = async ({ clerk }, keyword) =>
  (await clerk.bankLines.list({ state: 'booked', keyword })).rows[0];

export const largerSteps = {
  signLease: (turn) => sign(turn, '2026-01-01'),
  signAnother: (turn) => sign(turn, '2025-12-15'),
  renew: onLease(runs, (turn, { id, endDate }) =>
    sign(turn, addDays(endDate, 1), { renewsId: id }),
  ),
  change: onLease(runs, async ({ clerk, fen }, { id, startDate }) => {
    const change = await clerk.contracts.change({
      ...(await asItStands(clerk, id)),
      effectiveOn: addDays(startDate, 45),
      areaSize: String(5 + (fen % 20)),
    });
    await clerk.contracts.decideChange(change.id, { state: 1 });
  }),
  terminate: onLease(runs, ({ clerk }, { id }) =>
    clerk.contracts.terminate({ id, terminatedOn: '2026-03-10', reason }),
  ),
  withdrawTermination: onLease(isEnded, async ({ clerk }, { id }) =>
    clerk.contracts.withdrawTermination(await asItStands(clerk, id)),
  ),

  settle: onLease(isEnded, async ({ park, clerk, company, books, fen, pick }, lease) => {
    const deposits = await park.rows('bills', {
      contractNo: lease.contractNo,
      billType: 'deposit',
    });
    const choices = {
      contractId: lease.id,
      keptAmount: fromFen(Math.min(fen % 500, deposits[0]?.paid ?? 0)),
      rest: pick(['refund', 'credit']),
    };
    const { basis } = await clerk.leaseSettlements.preview(choices);
    const facts = { basis, keptReason: reason, paidOn: TODAY, method: '银行转账' };
    const { refund } = await clerk.leaseSettlements.settle({ ...choices, ...facts });
    if (!refund) return;
    const [{ amount }] = (await clerk.receipts.list({ keyword: refund.receiptNo })).rows;
    books.cash.push({ id: refund.receiptId, companyId: company.id, fen: -toFen(amount) });
  }),
  async undoSettlement({ clerk, company, books, pick }) {
    const { rows } = await clerk.leaseSettlements.list({ companyId: company.id });
    const { id, refund } = pick(
      rows.filter((row) => !row.undoing && row.contractNo.startsWith('P-')),
    );
    await clerk.leaseSettlements.undo({ id, reason });
    if (refund)
      drop(
        books.cash,
        books.cash.find((entry) => entry.id === refund.receiptId),
      );
  },

  issueNotice: ({ clerk, company }) => clerk.paymentNotices.issue({ month, companyId: company.id }),
  async issueMonth({ clerk }) {
    const { stamp } = await clerk.monthlyBilling.preview({ month });
    await clerk.monthlyBilling.issue({ month, stamp });
  },
  async withdrawRun({ clerk, pick }) {
    const { id } = pick((await clerk.monthlyBilling.preview({ month })).runs);
    await clerk.monthlyBilling.withdraw({ id, families: ['water', 'rent'], reason });
  },

  async bookBankLine(turn) {
    const { park, clerk, company, books, fen } = turn;
    const [{ name }] = await park.rows('companies', { id: company.id });
    const reference = `LS${10_000 + ++books.serial}`;
    const rows = [
      ['交易日期', '贷方金额', '对方户名', '流水号'],
      [TODAY, fromFen(fen), name, reference],
    ];
    await clerk.bankLines.import(workbookFile([rows]));
    const line = await lineOf(turn, reference);
    if (line) books.cash.push({ id: line.receipts[0].id, companyId: company.id, fen, reference });
  },
  async releaseBankLine(turn) {
    const { clerk, company, books, pick } = turn;
    const entry = pick(ofCompany(books.cash, company).filter(({ reference }) => reference));
    await clerk.bankLines.release((await lineOf(turn, entry.reference)).id);
    drop(books.cash, entry);
  },
};

import {
  BILL_PERIOD_KEYS,
  billPeriodKeyOf,
  fromFen,
  parkDate,
  type BillPeriodKey,
  type ContractBillChoice,
  type ContractBillGroup,
  type ContractFilters,
  type Paging,
  type WireList,
} from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { countOf, rowsOfPage } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { inPeriodKeys, liveBills } from '../billing/billQueries.ts';
import type { BillRow } from '../billing/tables.ts';
import { contractsMatching, monthSpan } from './contractQueries.ts';
import { owedOn, sumsOf } from './rentBills.ts';

type Reader = Pick<WorkContext, 'db' | 'now'>;

export const chosenBills = ({ db, now }: Reader, { contractNos, periodKeys }: ContractBillChoice) =>
  liveBills(db, 'rent')
    .selectAll()
    .where('contractNo', 'in', contractNos)
    .where(inPeriodKeys(periodKeys, parkDate(now)))
    .orderBy('contractNo')
    .orderBy('periodStart')
    .orderBy('id');

/** A bill stores the name that it was raised under; under its contract it has the contract's. */
export async function presentNames(db: Db) {
  const companies = await db.selectFrom('companies').select(['id', 'name']).execute();
  const names = new Map(companies.map(({ id, name }) => [id, name]));
  return <Row extends BillRow>(bill: Row): Row => ({
    ...bill,
    companyName: names.get(bill.companyId) ?? bill.companyName,
  });
}

/** The numbers of the contracts that match. */
export const contractNosMatching = (context: Reader, filters: ContractFilters) =>
  contractsMatching(context, filters).clearSelect().clearOrderBy().select('contracts.contractNo');

/** The contracts that have a bill in the months. The sums are over all of their bills. */
export async function contractBillGroups(
  context: Reader,
  query: ContractFilters & Paging,
): Promise<WireList<ContractBillGroup>> {
  const { db, now } = context;
  const { first, last } = monthSpan(query);
  const billed = liveBills(db, 'rent')
    .select('bills.contractNo')
    .where(sql<boolean>`bills.contract_no = contracts.contract_no`)
    .where('periodEnd', '>=', first)
    .where('periodStart', '<=', last);
  const matching = contractsMatching(context, query).where((eb) => eb.exists(billed));
  const contracts = await rowsOfPage(matching, query);
  const bills = await liveBills(db, 'rent')
    .select(['contractNo', 'cost', 'adjusted', 'paid', 'billType', 'payDate'])
    .where('contractNo', 'in', ['', ...contracts.map(({ contractNo }) => contractNo)])
    .execute();

  const today = parkDate(now);
  const list = contracts.map((contract): ContractBillGroup => {
    const { contractNo, tenantName, startDate, endDate, accountNo, reviewState } = contract;
    const own = bills.filter((bill) => bill.contractNo === contractNo);
    function sumOf(key: BillPeriodKey) {
      const having = own.filter((bill) => billPeriodKeyOf(bill, today) === key);
      return [key, { count: having.length, outstanding: fromFen(owedOn(having)) }];
    }
    return {
      id: contractNo,
      contractNo,
      tenantName,
      startDate,
      endDate,
      accountNo,
      contractStatusKey: contract.status,
      auditStatusKey: `${reviewState}`,
      refundable: sumsOf(own).refundable,
      canPush: reviewState === 1 && own.some(({ cost, paid }) => paid < cost),
      periods: Object.fromEntries(BILL_PERIOD_KEYS.map(sumOf)) as ContractBillGroup['periods'],
    };
  });
  return { list, total: await countOf(matching) };
}

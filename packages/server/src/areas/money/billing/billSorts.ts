import { billFamilies, parkDate, type BillFamily } from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { Sorts } from '../../../platform/backend/sorting.ts';
import { sortsOver } from '../../../platform/db/ordering.ts';
import { inPushState, inState, noticeRead, owing, settled } from './billQueries.ts';

const { byValue, byIndexed, byName, byCode, byCompany, byCases } = sortsOver('bills');

/** Worked out once, which spares most bills the exact test. */
const everRead = sql`bills.id in (select subject_id from messages where subject = 'bill' and read_at is not null union all select bill_id from payment_notice_lines)`;

const ofEveryFamily = {
  companyName: byCompany(),
  cost: byValue(() => sql`bills.cost - bills.adjusted`),
  payDate: byIndexed('payDate'),
  pushState: byCases(
    inPushState.unpushed,
    inPushState.sent,
    sql`(bills.pushed_at is not null and ${everRead} and ${noticeRead})`,
  ),
};

const ofRent = {
  payedAmount: byValue('paid'),
  refundedAmount: byValue('refunded'),
  remainingAmount: byValue(() => sql`bills.cost - bills.paid`),
  state: byCases(inState.未付款, inState.部分结清, inState.已结清, inState.待退款),
  overdueDays: byValue(
    (now) =>
      sql`case when ${owing} and bills.pay_date < ${parkDate(now)} then -cast(replace(bills.pay_date, '-', '') as integer) else -99999999 end`,
  ),
  billTypeName: byName('billTypeName'),
  contractNo: byCode('contractNo'),
  billNo: byCode('billNo'),
};

export function billSorts(family: BillFamily): Sorts<unknown> {
  const { itemKey, usageUnit } = billFamilies[family];
  return [
    ofEveryFamily,
    { [itemKey]: byName('item') },
    family === 'meetingRoom'
      ? { useTime: byValue('useTime') }
      : { period: byIndexed('periodStart') },
    usageUnit ? { usage: byValue(() => sql`cast(bills.usage as double precision)`) } : {},
    family === 'rent' ? ofRent : { state: byCases(owing, settled) },
  ];
}

import { billFamilies, parkDate, type BillFamily } from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { Sorts } from '../../../platform/backend/sorting.ts';
import { sortsOver } from '../../../platform/db/ordering.ts';
import { noticeRead, owing } from './billQueries.ts';

const { byValue, byName, byCode, byCompany } = sortsOver('bills');

/** Worked out once, which spares most bills the exact test. */
const everRead = sql`(bills.id in (select subject_id from messages where subject = 'bill' and read_at is not null) or bills.id in (select bill_id from payment_notice_lines))`;

const ofEveryFamily = {
  companyName: byCompany(),
  cost: byValue(() => sql`bills.cost - bills.adjusted`),
  payDate: byValue('payDate'),
  pushState: byValue(
    () =>
      sql`case when bills.pushed_at is null then 0 when ${everRead} and ${noticeRead} then 2 else 1 end`,
  ),
};

const ofRent = {
  payedAmount: byValue('paid'),
  refundedAmount: byValue('refunded'),
  remainingAmount: byValue(() => sql`bills.cost - bills.paid`),
  state: byValue(
    () =>
      sql`case when bills.paid > bills.cost then 3 when bills.paid = bills.cost then 2 when bills.paid > 0 then 1 else 0 end`,
  ),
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
    family === 'meetingRoom' ? { useTime: byValue('useTime') } : { period: byValue('periodStart') },
    usageUnit ? { usage: byValue(() => sql`cast(bills.usage as double precision)`) } : {},
    family === 'rent'
      ? ofRent
      : { state: byValue(() => sql`case when ${owing} then 0 else 1 end`) },
  ];
}

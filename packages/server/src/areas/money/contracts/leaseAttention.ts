import {
  addDays,
  RENEWAL_LEAD_DAYS,
  parkDate,
  type CalendarDate,
  type Contract,
  type ContractAttention,
} from '@biopark/domain/internal';
import { sql, type SqlBool } from 'kysely';
import type { WorkContext } from '../../../platform/backend/context.ts';

/** A renewal that was rejected, or terminated before it began, renews nothing. */
const stands = sql`later.review_state <> -1
  and coalesce(later.terminated_on, later.end_date) >= later.start_date`;

const pendingChange = sql`from lease_changes
  where lease_changes.contract_id = contracts.id and lease_changes.state = 'pending'`;

// A later lease of the same premises renews it too, whether or not it was entered by 续租.
const endsSoon = (today: CalendarDate) => sql<SqlBool>`(
  contracts.review_state = 1 and contracts.terminated_on is null
  and contracts.end_date >= ${today} and contracts.end_date <= ${addDays(today, RENEWAL_LEAD_DAYS)}
  and not exists (
    select 1 from contracts as later
    where later.company_id = contracts.company_id and ${stands}
      and (later.renews_id = contracts.id
        or (later.room_number = contracts.room_number and later.start_date > contracts.end_date))))`;

/** A condition on `contracts`. */
export const needing = (attention: ContractAttention, today: CalendarDate) =>
  attention === 'ending' ? endsSoon(today) : sql<SqlBool>`exists (select 1 ${pendingChange})`;

type Sequels = Pick<
  Contract,
  'renewsNo' | 'renewalNo' | 'settlementNo' | 'endsSoon' | 'pendingChangeId'
>;

/** Loads what precedes and follows some contracts, and answers for each by its id. */
export async function sequelsOf({ db, now }: Pick<WorkContext, 'db' | 'now'>, ids: string[]) {
  const rows = await db
    .selectFrom('contracts')
    .select([
      'id',
      sql<string | null>`(select earlier.contract_no from contracts as earlier
        where earlier.id = contracts.renews_id)`.as('renewsNo'),
      sql<string | null>`(select min(later.contract_no) from contracts as later
        where later.renews_id = contracts.id and ${stands})`.as('renewalNo'),
      sql<string | null>`(select settlement_no from lease_settlements
        where contract_id = contracts.id and undone_at is null)`.as('settlementNo'),
      sql<string | null>`(select min(lease_changes.id) ${pendingChange})`.as('pendingChangeId'),
      sql<number>`case when ${endsSoon(parkDate(now))} then 1 else 0 end`.as('ending'),
    ])
    .where('id', 'in', ['', ...ids])
    .execute();
  const byId = new Map(
    rows.map(({ id, ending, ...links }) => [id, { ...links, endsSoon: ending === 1 }]),
  );
  return (id: string): Sequels => byId.get(id) ?? {};
}

// What the years leave in a park beside its bills. The seed makes only a few rows of each kind.
import { instantOf, numbersTo, padded } from './bulkSql.ts';
import type { RunningPark } from './parks.ts';

/** Assumed for a usual park, which has 100 companies. */
export const USUAL_YEAR = { log: 60_000, messages: 30_000, demands: 2000, passes: 10_000 };
export const YEARS = 5;
const USUAL_COMPANIES = 100;

const DAY_SECONDS = 86_400;

/** Older than any id that the program makes. */
const ID = padded('n', 23);

/** The instant of the n-th of some rows that are spread over the years until the day before yesterday. */
function nthOf(rows: number): string {
  const span = YEARS * 365 * DAY_SECONDS;
  const start = Math.floor(Date.now() / 1000) - span - 2 * DAY_SECONDS;
  return instantOf(`${start} + n * ${Math.floor(span / rows)}`);
}

/** A table `name` of some rows, each with its `place` from 0. */
const numbered = (name: string, rows: string) =>
  `${name} as materialized (select *, row_number() over (order by id) - 1 as place from (${rows}) as chosen)`;

const nthIn = (name: string, number = 'n') =>
  `cross join ${name} where ${name}.place = ${number} % (select count(*) from ${name})`;

const log = (rows: number) => `
  ${numbersTo(rows)}, ${numbered('subjects', 'select id from bills order by id limit 30000')}
  insert into audit_log (id, at, actor_name, path, action, subject, subject_id, note)
    select ${ID}, ${nthOf(rows)}, '陈思颖', '/bill/water/push', '推送账单', 'bill', subjects.id,
      '待缴 ' || n || ' 元'
    from numbers ${nthIn('subjects', 'n / 100')}`;

/** To each of the demo's users in turn, so that every inbox is large. One in seven stays unread. */
const messages = (rows: number) => `
  ${numbersTo(rows)}, ${numbered('readers', 'select id from users')}
  insert into messages (id, user_id, title, body, link, subject, subject_id, created_at, read_at)
    select ${ID}, readers.id, '通行申请已通过', '通行申请 ' || n || ' 已通过审核。', '/passes', 'pass', ${ID},
      ${nthOf(rows)}, case when n % 7 > 0 then ${nthOf(rows)} end
    from numbers ${nthIn('readers')}`;

/** `tenant1` has a usual company's share in either park, so its own history grows as much as the park's. */
const askers = numbered(
  'askers',
  `select companies.id, coalesce(own.id, other.id) as user_id
    from companies left join users as own on own.company_id = companies.id and own.username = 'tenant1'
      join users as other on other.username = 'service'
    order by own.id nulls last, companies.id limit ${USUAL_COMPANIES}`,
);

/** Each of some rows, with an asker and with one of the seeded rows to copy. */
const copies = (rows: number, models: string) => `
  ${numbersTo(rows)}, ${askers}, ${numbered('models', models)},
  copies as (select n, askers.id as company, user_id, n / ${USUAL_COMPANIES} as turn from numbers ${nthIn('askers')})`;

function demands(rows: number) {
  const same = `kind, type_code, contacts, tel, service_demand, state, note, particulars, steps,
    assignee_id, review_state`;
  return `${copies(rows, "select * from demands where state = 'done'")}
    insert into demands (id, company_id, submitter_id, created_at, ${same})
      select ${ID}, company, user_id, ${nthOf(rows)}, ${same} from copies ${nthIn('models', 'turn')}`;
}

/** Each was used at the gate. */
function passes(rows: number) {
  const same = `form_type, area, contacts, tel, plate_number, goods, things, transfer_type, state,
    review_state`;
  const [number, at] = [padded('n', 9), nthOf(rows)];
  return `${copies(rows, "select * from passes where state = 'done'")}
    insert into passes (id, company_id, submitter_id, pass_number, search_key, created_at, valid_from,
        valid_until, first_verified_at, ${same})
      select ${ID}, company, user_id, ${number}, '|' || ${number}, ${at}, ${at}, ${at}, ${at}, ${same}
      from copies ${nthIn('models', 'turn')};
    ${numbersTo(rows)}
    insert into verifications (id, pass_id, verified_at, direction, guard_id, guard_name, fence_name, file_ids)
      select ${ID}, ${ID}, ${at}, direction, guard_id, guard_name, fence_name, file_ids
      from (select * from verifications order by id limit 1) as model cross join numbers`;
}

const statements: Record<keyof typeof USUAL_YEAR, (rows: number) => string> = {
  log,
  messages,
  demands,
  passes,
};

/** Adds some times a usual park's five years. What is finished grows; what waits does not. */
export async function addHistory({ sql, settle }: RunningPark, times: number): Promise<void> {
  for (const kind of Object.keys(statements) as (keyof typeof statements)[])
    await sql(statements[kind](USUAL_YEAR[kind] * YEARS * times));
  await settle();
}

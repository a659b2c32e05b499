import { sql, SqliteAdapter } from 'kysely';
import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

/** Adds rows of family, company, size and cost to the sums. */
const add = (changes: string) => `
  insert into bill_sums (family, company_id, size, cost) ${changes}
  on conflict (family, company_id) do update
    set size = bill_sums.size + excluded.size, cost = bill_sums.cost + excluded.cost;`;

const row = (name: string, sign: number) =>
  add(
    `select ${name}.family, ${name}.company_id, ${sign}, ${sign} * ${name}.cost where ${name}.deleted_at is null`,
  );

const onSqlite = [
  `create trigger bills_added after insert on bills begin ${row('new', 1)} end`,
  `create trigger bills_removed after delete on bills begin ${row('old', -1)} end`,
  `create trigger bills_changed after update of family, company_id, cost, deleted_at on bills
    begin ${row('old', -1)} ${row('new', 1)} end`,
];

const rows = (name: string, sign: number) =>
  `select family, company_id, ${sign} as size, ${sign} * cost as cost from ${name} where deleted_at is null`;

/** Once for each statement: a row that one transaction changes many times gets slower with each. */
const statementTrigger = (name: string, event: string, tables: string, changes: string) => [
  `create or replace function ${name}() returns trigger language plpgsql as $$ begin
    ${add(`select family, company_id, sum(size), sum(cost) from (${changes}) as changes
      group by family, company_id having sum(size) <> 0 or sum(cost) <> 0`)}
    return null;
  end $$`,
  `create trigger ${name} after ${event} on bills referencing ${tables}
    for each statement execute function ${name}()`,
];

const onPostgres = [
  ...statementTrigger('bills_added', 'insert', 'new table as added', rows('added', 1)),
  ...statementTrigger('bills_removed', 'delete', 'old table as removed', rows('removed', -1)),
  ...statementTrigger(
    'bills_changed',
    'update',
    'old table as removed new table as added',
    `${rows('removed', -1)} union all ${rows('added', 1)}`,
  ),
];

/** The database keeps `bill_sums` itself, so that no way of writing a bill can forget it. */
export async function billSums(db: Db): Promise<void> {
  await ddl(
    db,
    `
    create table bill_sums (
      family text not null,
      company_id text not null,
      size integer not null,
      cost bigint not null,
      primary key (family, company_id)
    );
    insert into bill_sums (family, company_id, size, cost)
      select family, company_id, count(*), sum(cost) from bills where deleted_at is null
      group by family, company_id;
    create index companies_moved_out on companies (id, moved_out_on) where moved_out_on is not null;
  `,
  );
  const triggers = db.getExecutor().adapter instanceof SqliteAdapter ? onSqlite : onPostgres;
  for (const trigger of triggers) await sql.raw(trigger).execute(db);
}

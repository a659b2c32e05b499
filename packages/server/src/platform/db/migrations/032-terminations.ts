import { sql } from 'kysely';
import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

/** A clerk settled a terminated lease's last bills by hand, and the log has what they were before. */
async function recallCorrectedBills(db: Db): Promise<void> {
  const { rows } = await sql<{
    id: string;
    lease: string;
    last: string;
    cost: number;
    note: string;
  }>`
    select bills.id, contracts.id as lease, bills.period_end as last, bills.cost, edit.note
    from contracts
    join audit_log as ending on ending.subject = 'contract' and ending.subject_id = contracts.id
      and ending.path = '/contract/terminate'
    join bills on bills.contract_no = contracts.contract_no and bills.family = 'rent'
      and bills.bill_type = 'rent' and bills.deleted_at is null
      and bills.period_end >= contracts.terminated_on
    join audit_log as edit on edit.subject = 'bill' and edit.subject_id = bills.id
      and edit.id > ending.id and edit.note like '% → %'
    order by edit.id desc`.execute(db);
  const earliest = new Map<string, { lease: string; last: string; cost: number }>();
  for (const { id, note, ...stored } of rows) {
    const yuan = /费用：([\d.]+) → /.exec(note)?.[1];
    const last = /账期：[\d.]+-([\d.]+) → /.exec(note)?.[1]?.replaceAll('.', '-');
    const cost = yuan && Math.round(Number(yuan) * 100);
    if (last || cost)
      earliest.set(id, {
        ...stored,
        ...earliest.get(id),
        ...(last && { last }),
        ...(cost && { cost }),
      });
  }
  for (const [id, { lease, last, cost }] of earliest)
    await sql`insert into terminated_bills (bill_id, contract_id, period_end, cost)
      values (${id}, ${lease}, ${last}, ${cost})`.execute(db);
}

export async function terminations(db: Db): Promise<void> {
  await ddl(
    db,
    `
    create table terminated_bills (
      bill_id text primary key,
      contract_id text not null references contracts (id),
      period_end text not null,
      cost bigint not null,
      withdrawn_at text
    );
    create index terminated_bills_contract on terminated_bills (contract_id);

    insert into terminated_bills (bill_id, contract_id, period_end, cost, withdrawn_at)
    select bills.id, contracts.id, bills.period_end, bills.cost, bills.deleted_at
    from contracts join bills on bills.contract_no = contracts.contract_no
    where bills.period_start > contracts.terminated_on and exists (
      select 1 from audit_log
      where audit_log.subject = 'bill' and audit_log.subject_id = bills.id
        and audit_log.path = '/contract/terminate' and audit_log.at = bills.deleted_at);

    create table moved_out_contracts (
      contract_id text primary key,
      terminated_on text,
      recorded_on text not null
    );

    create table notice_payees (
      bill_id text not null,
      account_no text not null,
      account_name text not null,
      account_bank text not null,
      issued_at text not null,
      primary key (bill_id, account_no, account_name, account_bank)
    );
    insert into notice_payees
    select bill_id, account_no, account_name, account_bank, issued_at from issued_notices;
    drop table issued_notices;
    alter table notice_payees rename to issued_notices;

    create table untold_payees (contract_id text primary key, account_no text not null);
    insert into untold_payees
    select contracts.id, min(issued.account_no)
    from issued_notices as issued
    join bills on bills.id = issued.bill_id
    join contracts on contracts.contract_no = bills.contract_no
    join payee_accounts as payee on payee.id = contracts.payee_id
    where issued.account_no <> payee.account_no or issued.account_name <> payee.account_name
      or issued.account_bank <> payee.account_bank
    group by contracts.id;

    -- The bills that approval raised take their contract's room, unless a clerk gave them another.
    update bills
    set item = (select room_number from contracts where contracts.contract_no = bills.contract_no)
    where family = 'rent' and import_id is null and exists (
      select 1 from contracts
      where contracts.contract_no = bills.contract_no and contracts.room_number <> bills.item
        and substr(bills.bill_no, 1, length(bills.bill_no) - 3) = contracts.contract_no || '-'
    ) and not exists (
      select 1 from audit_log
      where audit_log.subject = 'bill' and audit_log.subject_id = bills.id
        and audit_log.note like '%载体：%');
  `,
  );
  await recallCorrectedBills(db);
}

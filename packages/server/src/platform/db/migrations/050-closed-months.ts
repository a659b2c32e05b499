import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const closedMonths = (db: Db) =>
  ddl(
    db,
    `
    create table closed_months (
      month text primary key,
      stamp text not null,
      closed_at text not null,
      closed_by text not null,
      closer_id text
    );

    create table closed_figures (
      month text not null references closed_months (month),
      part text not null,
      company_id text not null references companies (id),
      family text not null,
      company_name text not null,
      billed bigint not null,
      waived bigint not null,
      late_fees bigint not null,
      received bigint not null,
      refunded bigint not null,
      deposit_in bigint not null,
      deposit_out bigint not null,
      owed bigint not null,
      surplus bigint not null,
      credit bigint not null,
      paid_ahead bigint not null,
      deposit_owed bigint not null,
      up_to30 bigint not null,
      up_to60 bigint not null,
      up_to90 bigint not null,
      over90 bigint not null,
      undated bigint not null,
      unpushed_overdue bigint not null,
      primary key (month, part, company_id, family)
    );

    create table closed_leases (
      month text not null references closed_months (month),
      place integer not null,
      contract_id text not null,
      contract_no text not null,
      company_name text not null,
      premises text not null,
      area_size text,
      start_date text not null,
      end_date text not null,
      unit_price text,
      rent bigint not null,
      primary key (month, place)
    );
  `,
  );

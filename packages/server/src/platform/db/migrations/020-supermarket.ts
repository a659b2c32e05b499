import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const supermarket = (db: Db) =>
  ddl(
    db,
    `
    create table finance_demands (
      id text primary key,
      company_id text not null references companies (id),
      submitter_id text not null references users (id),
      amount_fen bigint not null,
      term_months integer not null,
      purpose text not null,
      remark text,
      contacts text not null,
      tel text not null,
      product_id text references loan_products (id),
      state text not null,
      referred_product_id text references loan_products (id),
      bank_id text references banks (id),
      funded_fen bigint,
      note text,
      version integer not null default 1,
      created_at text not null
    );
    create index finance_demands_state on finance_demands (state, id);
    create index finance_demands_company on finance_demands (company_id, id);
  `,
  );

import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const products = (db: Db) =>
  ddl(
    db,
    `
    create table banks (
      id text primary key,
      name text not null,
      name_key text not null unique,
      contact_name text not null,
      contact_phone text not null,
      available integer not null,
      version integer not null default 1,
      created_at text not null
    );

    create table bank_users (
      user_id text primary key references users (id) on delete cascade,
      bank_id text not null references banks (id)
    );
    create index bank_users_bank on bank_users (bank_id);

    create table product_categories (
      id text primary key,
      name text not null,
      name_key text not null unique,
      sort_order integer not null,
      version integer not null default 1
    );

    create table loan_products (
      id text primary key,
      product_name text not null,
      name_key text not null unique,
      category_id text not null references product_categories (id),
      summary text not null,
      min_amount_fen bigint not null,
      max_amount_fen bigint not null,
      min_rate text not null,
      max_rate text not null,
      max_term_months integer not null,
      guarantee text not null,
      conditions text not null,
      materials text,
      available integer not null,
      version integer not null default 1,
      created_at text not null
    );
    create index loan_products_category on loan_products (category_id);

    create table product_banks (
      product_id text not null references loan_products (id),
      bank_id text not null references banks (id),
      primary key (product_id, bank_id)
    );
    create index product_banks_bank on product_banks (bank_id);

    create table product_follows (
      product_id text not null references loan_products (id),
      user_id text not null references users (id) on delete cascade,
      primary key (product_id, user_id)
    );
    create index product_follows_user on product_follows (user_id);
  `,
  );

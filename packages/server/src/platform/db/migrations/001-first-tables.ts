import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const firstTables = (db: Db) =>
  ddl(
    db,
    `
    create table park_settings (name text primary key, value text not null);

    create table audit_log (
      id text primary key,
      at text not null,
      actor_id text,
      actor_name text not null,
      path text not null,
      action text not null,
      subject text,
      subject_id text,
      note text
    );
    create index audit_log_subject on audit_log (subject, subject_id);

    create table write_receipts (
      id text primary key,
      fingerprint text,
      answer text,
      expires_at text not null
    );
    create index write_receipts_expiry on write_receipts (expires_at);

    create table companies (
      id text primary key,
      name text not null,
      name_key text not null unique,
      credit_code text unique,
      contact_name text,
      contact_tel text,
      settled integer not null,
      created_at text not null
    );

    create table rooms (
      id text primary key,
      region text not null,
      building text not null,
      floor integer not null,
      number text not null unique,
      company_id text references companies (id)
    );
    create index rooms_company on rooms (company_id);

    create table users (
      id text primary key,
      username text not null unique,
      realname text not null,
      phone text unique,
      password_hash text not null,
      must_change_password integer not null,
      password_changed_at text not null,
      active integer not null,
      company_id text references companies (id),
      created_at text not null
    );
    create index users_company on users (company_id);

    create table user_roles (
      user_id text not null references users (id),
      role text not null,
      primary key (user_id, role)
    );

    create table sessions (
      token_hash text primary key,
      user_id text not null references users (id),
      expires_at text not null
    );
    create index sessions_user on sessions (user_id);

    create table login_failures (
      account text primary key,
      failures integer not null,
      expires_at text not null
    );

    create table captchas (id text primary key, answer text not null, expires_at text not null);

    create table verification_codes (
      holder text not null,
      purpose text not null,
      code_hash text,
      attempts integer not null,
      sent_at text not null,
      sent_today integer not null,
      expires_at text not null,
      primary key (holder, purpose)
    );

    create table files (
      id text primary key,
      name text not null,
      size integer not null,
      uploader_id text references users (id),
      subject text,
      subject_id text,
      created_at text not null
    );
    create index files_subject on files (subject, subject_id);

    create table settlements (
      id text primary key,
      applicant_id text not null references users (id),
      name text not null,
      name_key text not null,
      legal_representative text not null,
      credit_code text not null,
      capital bigint not null,
      capital_unit text not null,
      capital_type text not null,
      establishment_date text not null,
      area_code text not null,
      city_code text not null,
      district_code text,
      register_addr text not null,
      business_contacts text not null,
      business_contact_position text not null,
      business_contact_tel text not null,
      whether_settled integer not null,
      corporate_service_personnel text,
      logo text references files (id),
      company_id text references companies (id),
      created_at text not null,
      review_state integer not null,
      review_note text,
      reviewed_by text,
      reviewed_at text
    );
    create index settlements_queue on settlements (review_state, created_at, id);

    create table settlement_rooms (
      settlement_id text not null references settlements (id),
      room_id text not null references rooms (id),
      primary key (settlement_id, room_id)
    );

    create table imports (
      id text primary key,
      kind text not null,
      file_name text not null,
      actor_name text not null,
      created_at text not null
    );

    create table bills (
      id text primary key,
      family text not null,
      company_id text not null references companies (id),
      company_name text not null,
      identity_key text not null,
      item text not null,
      region text,
      period_start text not null,
      period_end text not null,
      usage text,
      cost bigint not null,
      paid bigint not null,
      pay_date text,
      version integer not null,
      import_id text references imports (id),
      pushed_at text,
      created_at text not null,
      deleted_at text
    );
    create unique index bills_identity on bills (family, identity_key) where deleted_at is null;
    create index bills_newest on bills (family, id) where deleted_at is null;
    create index bills_totals on bills (family, company_id, period_start, period_end, region, cost, paid)
      where deleted_at is null;

    create table payments (
      id text primary key,
      bill_id text not null references bills (id),
      amount bigint not null,
      paid_on text not null,
      source text not null,
      recorded_by text not null,
      created_at text not null,
      reversed_by text,
      reversed_at text
    );
    create index payments_bill on payments (bill_id);
  `,
  );

import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const charges = (db: Db) =>
  ddl(
    db,
    `
    create table prices (
      id text primary key,
      family text not null,
      company_id text references companies (id),
      start_date text not null,
      unit_price text,
      note text,
      version integer not null
    );
    create unique index prices_start on prices (family, coalesce(company_id, ''), start_date);

    create table meters (
      id text primary key,
      family text not null,
      room_id text not null references rooms (id),
      meter_no text,
      meter_key text not null,
      multiplier text not null,
      first_month text not null,
      initial_reading text not null,
      last_month text,
      import_id text,
      version integer not null
    );
    create unique index meters_place on meters (room_id, family, meter_key);

    create table meter_readings (
      id text primary key,
      meter_id text not null references meters (id),
      month text not null,
      current_reading text not null,
      old_reading text,
      new_reading text,
      paid_by text not null,
      company_id text references companies (id)
    );
    create unique index meter_readings_meter on meter_readings (meter_id, month);
    create index meter_readings_month on meter_readings (month);

    alter table bills add column meter_id text;
    create index bills_meter on bills (meter_id, period_end) where meter_id is not null;
    create index bills_ending on bills (family, period_end)
      where family in ('water', 'wattage', 'propertyManage');
    create table released_bills (bill_id text primary key references bills (id));

    create table allocation_changes (
      id text primary key,
      room_id text not null,
      former_id text,
      changed_on text not null
    );
    create index allocation_changes_day on allocation_changes (changed_on);
  `,
  );

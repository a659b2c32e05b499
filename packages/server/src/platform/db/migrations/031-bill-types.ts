import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

const labelHolds = (words: string) =>
  words
    .split(' ')
    .map((word) => `bill_type_name like '%${word}%'`)
    .join(' or ');

export const billTypes = (db: Db) =>
  ddl(
    db,
    `
    alter table bills add column bill_type text;
    update bills set bill_type = case
      when bill_type_name is null or bill_type_name = '' then 'rent'
      when ${labelHolds('押金 保证金 担保金 定金 订金 押租')} then 'deposit'
      when ${labelHolds('违约 滞纳 罚 利息 赔偿 税费 印花税 手续费 佣金 中介 补贴 车位 停车 设备 仪器 家具')} then 'other'
      when ${labelHolds('租金 房租 租赁费 租费 场租 月租 季租 年租')} or bill_type_name like '%租赁' then 'rent'
      else 'other' end
    where family = 'rent';

    alter table overwritten_bills add column former_paid bigint not null default 0;

    create table bill_withdrawals (
      bill_id text not null references bills (id),
      company_id text not null references companies (id),
      withdrawn_at text not null,
      reason text,
      primary key (bill_id, company_id)
    );
    insert into bill_withdrawals (bill_id, company_id, withdrawn_at)
      select id, company_id, deleted_at from bills
      where deleted_at is not null and pushed_at is not null;
  `,
  );

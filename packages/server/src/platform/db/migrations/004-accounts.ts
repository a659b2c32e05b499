import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const accounts = (db: Db) =>
  ddl(
    db,
    `
    alter table users add column realname_key text not null default '';
    alter table users add column version integer not null default 1;
    update users set realname_key = lower(replace(realname, ' ', ''));
    create index user_roles_role on user_roles (role);
    create index verification_codes_sent on verification_codes (sent_at);

    create table registrations (
      id text primary key,
      user_id text not null references users (id),
      company_id text not null references companies (id),
      role_ids text not null,
      created_at text not null,
      review_state integer not null,
      review_note text,
      reviewed_by text,
      reviewed_at text
    );
    create index registrations_queue on registrations (review_state, company_id);
    create index registrations_user on registrations (user_id);

    create table invitations (
      user_id text not null references users (id),
      company_id text not null references companies (id),
      role_ids text not null,
      invited_by text not null references users (id),
      expires_at text not null,
      primary key (user_id, company_id)
    );

    create table password_policy (max_days integer not null);

    create table site_locations (
      id text primary key,
      code text not null,
      title text not null,
      sort_order integer not null
    );
    create table site_columns (
      id text primary key,
      location_id text not null references site_locations (id),
      title text not null,
      sort_order integer not null
    );
    create table column_grants (
      admin_id text not null references users (id),
      column_id text not null references site_columns (id),
      primary key (admin_id, column_id)
    );

    insert into site_locations (id, code, title, sort_order) values
      ('news', 'menu_website', '资讯中心', 1),
      ('services', 'menu_website', '园区服务', 2),
      ('about', 'menu_website', '关于园区', 3);
    insert into site_columns (id, location_id, title, sort_order) values
      ('parkNews', 'news', '园区动态', 1),
      ('notices', 'news', '通知公告', 2),
      ('policies', 'news', '政策法规', 3),
      ('industryNews', 'news', '行业资讯', 4),
      ('guides', 'services', '办事指南', 1),
      ('platforms', 'services', '公共技术平台', 2),
      ('jobs', 'services', '人才招聘', 3),
      ('introduction', 'about', '园区介绍', 1),
      ('contact', 'about', '联系我们', 2);
  `,
  );

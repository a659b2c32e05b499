import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const content = (db: Db) =>
  ddl(
    db,
    `
    insert into site_locations (id, code, title, sort_order) values
      ('investment', 'menu_website', '招商引资', 4),
      ('platform', 'menu_website', '优势平台', 5);
    update site_columns set location_id = 'investment' where id = 'policies';
    update site_columns set location_id = 'news', sort_order = 5 where id = 'guides';
    update site_columns set location_id = 'platform' where id = 'platforms';
    insert into site_columns (id, location_id, title, sort_order) values
      ('banners', 'services', '首页轮播', 1),
      ('companies', 'services', '企业风采', 2),
      ('direction', 'investment', '产业方向', 1),
      ('flow', 'investment', '入驻流程', 2),
      ('incubator', 'platform', '孵化器', 1),
      ('visit', 'platform', '参观须知', 3),
      ('hatch', 'platform', '孵化服务', 4);

    create table articles (
      id text primary key,
      column_id text not null references site_columns (id),
      title text not null,
      title_key text not null,
      own_summary text,
      summary text not null,
      source text,
      deadline text,
      weight integer not null,
      content text not null,
      cover_id text references files (id),
      file_ids text not null,
      state text not null,
      published_at text,
      updated_at text not null,
      updated_by text not null,
      version integer not null
    );
    create index articles_shown on articles (state, column_id, weight, published_at);
    create index articles_column on articles (column_id, id);

    create table article_labels (
      id text primary key,
      name text not null,
      name_key text not null unique,
      version integer not null
    );
    create table labelled_articles (
      article_id text not null references articles (id),
      label_id text not null references article_labels (id),
      primary key (article_id, label_id)
    );
    create index labelled_articles_label on labelled_articles (label_id);

    create table policy_pushes (
      article_id text not null references articles (id),
      company_id text not null references companies (id),
      primary key (article_id, company_id)
    );

    create table banners (
      id text primary key,
      title text not null,
      subtitle text,
      link text,
      picture_id text references files (id),
      published integer not null,
      sort_order integer not null,
      version integer not null
    );

    create table company_posts (
      id text primary key,
      kind text not null,
      company_id text not null references companies (id),
      submitter_id text not null references users (id),
      title text not null,
      title_key text not null,
      content text not null,
      summary text not null,
      logo_id text references files (id),
      headcount integer,
      education text,
      salary text,
      contact text,
      deadline text,
      withdrawn integer not null,
      review_state integer not null,
      review_note text,
      reviewed_by text,
      reviewed_at text,
      submitted_at text not null,
      version integer not null
    );
    create index company_posts_state on company_posts (review_state, withdrawn, kind);
    create index company_posts_company on company_posts (company_id, kind);
  `,
  );

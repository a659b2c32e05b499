import { areaList } from '@vant/area-data';
import { sql } from 'kysely';
import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

async function nameAreas(db: Db): Promise<void> {
  const codes = ['areaCode', 'cityCode', 'districtCode'] as const;
  for (const row of await db
    .selectFrom('settlements')
    .select(['id', ...codes])
    .execute()) {
    const areaName = [
      areaList.province_list[row.areaCode],
      !/^(11|12|31|50|81|82)/.test(row.areaCode) && areaList.city_list[row.cityCode],
      row.districtCode && areaList.county_list[row.districtCode],
    ]
      .filter(Boolean)
      .join(' / ');
    await db.updateTable('settlements').set({ areaName }).where('id', '=', row.id).execute();
  }
}

/**
 * A provider's application goes to the company that it names, if the park approved it or the
 * applicant is or was of that company: the log notes a member's changes under the company's name.
 * Any other goes to the company that the applicant already belonged to.
 */
const PROVIDERS_COMPANIES = `
  update providers set company_id = (
    select min(named.company_id)
    from (
      select id as company_id, name, name_key from companies
      union all select company_id, name, name_key from former_names
    ) as named
    where named.name_key = providers.name_key
      and named.company_id in (select id from companies where settled = 1 or moved_out_on is not null)
      and (
        providers.review_state = 1
        or exists (select 1 from users where users.id = providers.applicant_id and users.company_id = named.company_id)
        or exists (
          select 1 from audit_log
          where subject = 'user' and subject_id = providers.applicant_id
            and substr(note, 1, length(named.name) + 1) = named.name || ' '
        )
      )
  );

  update providers set company_id = (select company_id from users where users.id = providers.applicant_id)
  where company_id is null
    and not exists (
      select 1 from registrations
      where user_id = providers.applicant_id and review_state = 1 and reviewed_at > providers.created_at
    )
    and not exists (
      select 1 from settlements
      where applicant_id = providers.applicant_id and review_state = 1 and reviewed_at > providers.created_at
    )
    and not exists (
      select 1 from audit_log
      where subject = 'user' and subject_id = providers.applicant_id
        and action like '%邀请%' and at > providers.created_at
    );

  update providers set tel = coalesce(
    (select contact_tel from companies where companies.id = providers.company_id and contact_tel <> providers.tel),
    ''
  )
  where review_state <> -1 and company_id is not null and exists (
    select 1 from users
    where users.id = providers.applicant_id and users.phone = providers.tel
      and coalesce(users.company_id, '') <> providers.company_id
  );
`;

/** A rejected version belongs to whom its correction does. */
async function passToEarlierVersions(db: Db, table: 'settlements' | 'providers'): Promise<void> {
  const rows = await db.selectFrom(table).select(['id', 'previousId', 'companyId']).execute();
  const previousOf = new Map(rows.map(({ id, previousId }) => [id, previousId]));
  for (const { previousId, companyId } of rows.filter((row) => row.companyId))
    for (let id: string | null | undefined = previousId; id; id = previousOf.get(id))
      await db.updateTable(table).set({ companyId }).where('id', '=', id).execute();
}

/** Only the log knows which rooms a company gave up, by their numbers. */
async function recordDepartures(db: Db): Promise<void> {
  const rooms = await db.selectFrom('rooms').select(['id', 'number']).execute();
  const departed = db.selectFrom('companies').select('id').where('movedOutOn', 'is not', null);
  for (const { id } of await departed.execute()) {
    const last = await db
      .selectFrom('auditLog')
      .select(['action', 'note'])
      .where(sql<boolean>`subject = 'company' and subject_id = ${id}`)
      .where('path', '=', '/company/manage/moveOut')
      .orderBy('id', 'desc')
      .limit(1)
      .executeTakeFirst();
    const numbers = last?.action === '收回房间' ? (last.note?.split('、') ?? []) : [];
    const held = rooms.filter(({ number }) => numbers.includes(number));
    await db
      .insertInto('departures')
      .values({ companyId: id, rooms: JSON.stringify(held), consequences: '[]' })
      .execute();
  }
}

export async function departures(db: Db): Promise<void> {
  await ddl(
    db,
    `
    alter table settlements add column area_name text not null default '';
    alter table providers add column company_id text references companies (id);
    alter table providers add column version integer not null default 1;

    create table departures (
      company_id text primary key references companies (id),
      rooms text not null,
      consequences text not null
    );
    ${PROVIDERS_COMPANIES}
  `,
  );
  await nameAreas(db);
  await passToEarlierVersions(db, 'settlements');
  await passToEarlierVersions(db, 'providers');
  await recordDepartures(db);
}

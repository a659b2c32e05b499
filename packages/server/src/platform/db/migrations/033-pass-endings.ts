import { sql } from 'kysely';
import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

interface StoredThing {
  thingsDetail: { id: string; name: string };
}

/** A catalogue item that has been renamed since may be another substance, so its class is unknown. */
async function classifyDeliveries(db: Db) {
  const chemicals = await db.selectFrom('chemicals').select(['id', 'name', 'category']).execute();
  const classes = new Map(chemicals.map(({ id, name, category }) => [`${id}|${name}`, category]));
  const deliveries = db.selectFrom('passes').select(['id', 'things']).where('formType', '=', 'wht');
  for (const { id, things } of await deliveries.execute()) {
    const classified = (JSON.parse(things) as StoredThing[]).map((thing) => ({
      ...thing,
      category: classes.get(`${thing.thingsDetail.id}|${thing.thingsDetail.name}`),
    }));
    await sql`update passes set things = ${JSON.stringify(classified)} where id = ${id}`.execute(
      db,
    );
  }
}

/** An exit pass that staff issued after the move-out stays. */
async function withdrawOrphanedPasses(db: Db) {
  const usable = sql`state in ('pending', 'approved') and valid_until >= ${new Date().toISOString()}`;
  const byCompanyUser = sql`not exists (
    select 1 from user_roles where user_id = passes.submitter_id
      and role not in ('member', 'unattached') and role not like 'company%')`;
  await sql`
    update passes set state = 'withdrawn', withdrawal_reason = '企业已迁出'
    where ${usable} and exists (
      select 1 from companies where companies.id = passes.company_id and moved_out_on is not null
        and (passes.form_type <> 'cmt' or passes.created_at < moved_out_on or ${byCompanyUser}))
  `.execute(db);
  await sql`
    update passes set state = 'withdrawn', withdrawal_reason = '申请人已离开企业'
    where ${usable} and ${byCompanyUser} and not exists (
      select 1 from users where users.id = passes.submitter_id and users.company_id = passes.company_id)
  `.execute(db);
}

export async function passEndings(db: Db) {
  await ddl(
    db,
    `
    alter table passes add column withdrawal_reason text;
    alter table hazards add column removed_at text;
    alter table hazards add column proof_version integer;

    update passes set refusal = null where refusal is not null and not exists (
      select 1 from audit_log where subject = 'pass' and subject_id = passes.id
        and action = '拒绝放行' and audit_log.at >= passes.reviewed_at);

    update demands set assignee_id = null, version = version + 1
    where state = 'working' and assignee_id is not null and assignee_id not in (
      select user_id from user_roles join users on users.id = user_id
      where active = 1 and role in ('platformAdmin', 'parkService'));
    `,
  );
  await classifyDeliveries(db);
  await withdrawOrphanedPasses(db);
}

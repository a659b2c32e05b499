import { dutyCalls as calls, parkDate, type ParkContact } from '@biopark/domain/internal';
import { regionDutySchema, staffAssignmentSchema } from '@biopark/domain/internal/schemas';
import { sql } from 'kysely';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { checkVersion, invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import { revise } from '../../../platform/db/rows.ts';
import type { Db, Tables } from '../../../platform/db/store.ts';
import { holdersOf } from '../../../platform/directory/holdersOf.ts';
import { placedRooms, roomsHeldBy } from '../../../platform/directory/placedRooms.ts';
import { regionsOf, retiredRegionsOf } from '../../../platform/directory/regions.ts';
import { companyContacts, notify } from '../../../platform/messages/notify.ts';
import { activeStaff, staffAmong, withRoles } from './staff.ts';

const access = 'companies.manage';

export const stewardIdsOf = (duty: Tables['regionDuties'] | undefined) =>
  JSON.parse(duty?.stewardIds ?? '[]') as string[];

const officers = (db: Db) =>
  activeStaff(db).where(
    'users.id',
    'in',
    holdersOf(db, access).clearSelect().clearOrderBy().select('users.id'),
  );

/** A company's officer, then the stewards of the regions in which it has rooms. */
export async function parkContactsOf(
  { db, now }: Pick<Context, 'db' | 'now'>,
  { id, officerId }: Pick<Tables['companies'], 'id' | 'officerId'>,
): Promise<ParkContact[]> {
  const duties = await db
    .selectFrom('regionDuties')
    .selectAll()
    .where('region', 'in', roomsHeldBy(db, id, parkDate(now)).select('region'))
    .execute();
  const contacts = (duty: string, staff: Omit<ParkContact, 'duty'>[]) =>
    staff.map(({ realname, phone }) => ({ duty, realname, phone }));
  return [
    ...contacts(
      '企业服务专员',
      await officers(db)
        .where('users.id', '=', officerId ?? '')
        .execute(),
    ),
    ...contacts('区域负责人', await staffAmong(db, duties.flatMap(stewardIdsOf))),
  ];
}

export const dutyHandlers = [
  handle(calls.regions, {
    title: '区域负责人',
    access,
    async run({ db, now }) {
      const duties = await db.selectFrom('regionDuties').selectAll().execute();
      const staff = await withRoles(db, await staffAmong(db, duties.flatMap(stewardIdsOf)));
      const sizes = await placedRooms(db, parkDate(now))
        .select([
          'region',
          sql<number>`count(*)`.as('rooms'),
          sql<number>`count(distinct holder_id)`.as('companies'),
        ])
        .groupBy('region')
        .execute();
      // A retired region stays while it has rooms, whose companies still see its stewards.
      const retired = (await retiredRegionsOf(db)).filter(
        (id) =>
          sizes.some(({ region }) => region === id) ||
          duties.some((duty) => duty.region === id && stewardIdsOf(duty).length > 0),
      );
      return [...(await regionsOf(db)), ...retired].map((id) => {
        const duty = duties.find(({ region }) => region === id);
        const { rooms = 0, companies = 0 } = sizes.find(({ region }) => region === id) ?? {};
        const stewards = staff.filter((member) => stewardIdsOf(duty).includes(member.id));
        return { id, rooms, companies, stewards, version: duty?.version ?? 1 };
      });
    },
  }),

  handle(calls.candidates, {
    title: '可任区域负责人的人员',
    access,
    run: async ({ db }) => withRoles(db, await activeStaff(db).execute()),
  }),

  handle(calls.setStewards, {
    title: '设置区域负责人',
    access,
    input: regionDutySchema,
    async run(context, { id: region, version, userIds }) {
      const { db, log } = context;
      const known = [...(await regionsOf(db)), ...(await retiredRegionsOf(db))];
      if (!known.includes(region)) throw invalidFields({ id: '该区域不存在或已改名' });
      const duty = await db
        .selectFrom('regionDuties')
        .selectAll()
        .where('region', '=', region)
        .executeTakeFirst();
      checkVersion('该区域', duty?.version ?? 1, version);
      const stewards = await staffAmong(db, userIds);
      if (stewards.length < new Set(userIds).size)
        throw invalidFields({ userIds: '所选人员已停用，请重新选择' });
      const columns = {
        stewardIds: JSON.stringify(stewards.map(({ id }) => id)),
        version: version + 1,
      };
      await db
        .insertInto('regionDuties')
        .values({ region, ...columns })
        .onConflict((conflict) => conflict.column('region').doUpdateSet(columns))
        .execute();
      log({ note: `${region}：${stewards.map(({ realname }) => realname).join('、') || '无'}` });
      await notify(
        context,
        userIds.filter((id) => !stewardIdsOf(duty).includes(id)),
        {
          title: '您已被设为区域负责人',
          body: `区域“${region}”的企业会在“我的资料”中看到您的姓名和电话。`,
        },
      );
    },
  }),

  handle(calls.officers, {
    title: '企业服务专员',
    access,
    async run({ db }) {
      const loads = await db
        .selectFrom('companies')
        .select(['officerId', sql<number>`count(*)`.as('companies')])
        .where('movedOutOn', 'is', null)
        .groupBy('officerId')
        .execute();
      return (await withRoles(db, await officers(db).execute())).map((officer) => ({
        ...officer,
        companies: loads.find(({ officerId }) => officerId === officer.id)?.companies ?? 0,
      }));
    },
  }),

  handle(calls.assignOfficer, {
    title: '分配服务专员',
    access,
    input: staffAssignmentSchema,
    async run(context, { ids, to }) {
      const { db, log } = context;
      const officer = to
        ? await officers(db).where('users.id', '=', to).executeTakeFirst()
        : undefined;
      if (to && !officer) throw invalidFields({ to: '该人员已停用，或不能管理企业' });
      const chosen = await db.selectFrom('companies').selectAll().where('id', 'in', ids).execute();
      if (chosen.length < new Set(ids).size) throw new Refusal('notFound', '所选企业不存在');
      const changed = chosen.filter((row) =>
        officer ? row.officerId !== officer.id : row.serviceOfficer,
      );

      for (const { id } of changed) {
        await revise(db, 'companies', id, {
          officerId: officer?.id ?? null,
          serviceOfficer: officer?.realname ?? null,
        });
        log({ subject: 'company', subjectId: id, note: officer?.realname ?? '不再设服务专员' });
        if (officer)
          await notify(context, await companyContacts(db, id), {
            title: '企业服务专员已更新',
            body: `贵企业的服务专员现为${[officer.realname, officer.phone].filter(Boolean).join('，')}。`,
            link: '/means',
          });
      }
      if (officer && changed[0])
        await notify(context, [officer.id], {
          title: `您新负责 ${changed.length} 家企业`,
          body: changed[0].name + (changed.length > 1 ? '等' : ''),
          link: `/companyManager?officerId=${officer.id}`,
        });
    },
  }),
];

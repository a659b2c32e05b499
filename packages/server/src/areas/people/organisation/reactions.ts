import { UNASSIGNED, type Company } from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import type { FollowUp, Reactions } from '../../../platform/backend/events.ts';
import { countOf } from '../../../platform/db/queries.ts';
import { holdersOf } from '../../../platform/directory/holdersOf.ts';
import { closeCompanyLinks } from '../../../platform/messages/closeLinks.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { companyRow } from '../companies/register.ts';
import { stewardIdsOf } from './duties.ts';
import { staffAmong } from './staff.ts';

async function tellOfficer(context: Context, company: Company, title: string): Promise<FollowUp[]> {
  const { officerId } = await companyRow(context.db, company.id);
  if (!officerId || officerId === context.user.id) return [];
  const link = `/companyManageInformation?companyId=${company.id}`;
  return [{ apply: () => notify(context, [officerId], { title, body: company.name, link }) }];
}

export const organisationReactions: Reactions = {
  companyMovedOut: (context, { company }) => tellOfficer(context, company, '您负责的企业已迁出'),
  companyMovedBack: (context, { company }) => tellOfficer(context, company, '您负责的企业已迁回'),

  userLeftCompany: (context, { user }) => closeCompanyLinks(context, user.id),

  userRenamed: async ({ db }, { user: { id, realname } }) => [
    {
      async apply() {
        await db
          .updateTable('companies')
          .set((eb) => ({ serviceOfficer: realname, version: eb('version', '+', 1) }))
          .where('officerId', '=', id)
          .execute();
        await db
          .updateTable('companyDocuments')
          .set({ uploaderName: realname })
          .where('fileId', 'in', db.selectFrom('files').select('id').where('uploaderId', '=', id))
          .execute();
      },
    },
  ],

  /** The duties stay on record, so enabling the account again restores them. */
  async userAccessChanged(context, { user }) {
    const { db } = context;
    const managers = (await holdersOf(db, 'companies.manage').execute()).map(({ id }) => id);
    if (managers.includes(user.id)) return [];
    const followUps: FollowUp[] = [];
    const vacancy = (kind: string, name: string, link: string) =>
      followUps.push({
        shown: { kind, name, outcome: '需要另行指定' },
        apply: () =>
          notify(context, managers, {
            title: `请另行指定${kind}`,
            body: `${user.realname}已不能担任${kind}，涉及${name}。`,
            link,
          }),
      });

    const companies = await countOf(
      db.selectFrom('companies').where('officerId', '=', user.id).where('movedOutOn', 'is', null),
    );
    if (companies > 0)
      vacancy('服务专员', `${companies}家企业`, `/companyManager?officerId=${UNASSIGNED}`);
    for (const duty of await db
      .selectFrom('regionDuties')
      .selectAll()
      .orderBy('region')
      .execute()) {
      const ids = stewardIdsOf(duty);
      if (ids.includes(user.id) && (await staffAmong(db, ids)).length === 0)
        vacancy('区域负责人', `区域“${duty.region}”`, '/AreaManage?tab=stewards');
    }
    return followUps;
  },
};

import { matchKey } from '@biopark/domain/internal';
import type { FollowUp, Reactions } from '../../../platform/backend/events.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { companyContacts } from '../../../platform/messages/notify.ts';
import { companyRow } from '../companies/register.ts';
import { changeListing, setSuspension } from './directoryHandlers.ts';
import { isListed } from './offer.ts';
import type { ProviderRow } from './tables.ts';
import { decideVersion, passToCompany, providerKind } from './versions.ts';

const MOVED_OUT = '企业已迁出园区';
const MOBILE = /^1\d{10}$/;

/** Listings and pending applications. */
const liveRows = (db: Db) =>
  db.selectFrom('providers').selectAll().where('reviewState', '<>', -1).orderBy('id');

const liveRowsOf = (db: Db, companyId: string) =>
  liveRows(db).where('companyId', '=', companyId).execute();

const shown = ({ name, reviewState }: ProviderRow, outcome: string) => ({
  kind: reviewState === 1 ? '服务商名录' : providerKind.label,
  name,
  outcome,
});

export const providerReactions: Reactions = {
  async companyMovedOut(context, { company }) {
    const { db } = context;
    const rows = (await liveRowsOf(db, company.id)).filter(({ suspension }) => !suspension);
    return rows.map((row): FollowUp => {
      if (row.reviewState === 1)
        return {
          shown: shown(row, '停用；如仍为园区提供服务，园区可以恢复'),
          apply: () => setSuspension(context, row, MOVED_OUT),
        };
      return {
        shown: shown(row, '驳回'),
        async apply() {
          const rejection = { auditState: -1, auditOpinion: MOVED_OUT } as const;
          const review = await decideVersion(context, providerKind, row, rejection);
          await updateRow(db, 'providers', row.id, review);
        },
      };
    });
  },

  companyMovedBack: async (context, { company }) =>
    (await liveRowsOf(context.db, company.id))
      .filter(({ suspension }) => suspension === MOVED_OUT)
      .map((row) => ({
        shown: shown(row, '恢复展示'),
        apply: () => setSuspension(context, row, null),
      })),

  async companyRenamed(context, { company: { id, name }, formerName }) {
    const { db } = context;
    const nameKey = matchKey(name);
    const followUps: FollowUp[] = [];
    for (const row of await liveRowsOf(db, id))
      if (row.nameKey === matchKey(formerName) && !(await isListed(db, nameKey, row.id)))
        followUps.push({
          apply: () =>
            changeListing(
              context,
              row,
              { name, nameKey },
              {
                action: '企业更名',
                title: '服务商名称已随企业更名',
                note: `原名称：${row.name}`,
              },
            ),
        });
    return followUps;
  },

  async userLeftCompany(context, { user, companyId }) {
    const { db } = context;
    const company = await companyRow(db, companyId);
    const people = await db
      .selectFrom('users')
      .select(['id', 'phone'])
      .where((eb) => eb('companyId', '=', companyId).or('id', '=', user.id))
      .orderBy('id')
      .execute();
    const leaversPhone = people.find(({ id }) => id === user.id)?.phone;
    const stayers = people.filter(({ id }) => id !== user.id);
    // A deleted user's number is gone by now, so any mobile that they gave and no stayer has is taken for it.
    const isLeavers = ({ tel, applicantId }: ProviderRow) =>
      leaversPhone
        ? tel === leaversPhone
        : applicantId === user.id &&
          MOBILE.test(tel) &&
          !stayers.some(({ phone }) => phone === tel);
    const adminIds = await companyContacts(db, companyId);
    const otherNumbers = [
      company.contactTel,
      ...stayers.filter(({ id }) => adminIds.includes(id)).map(({ phone }) => phone),
    ];

    // One made in the company's name before the applicant joined it is the company's too.
    const rows = await liveRows(db)
      .where((eb) =>
        eb('companyId', '=', companyId).or(
          eb('companyId', 'is', null)
            .and('applicantId', '=', user.id)
            .and('nameKey', '=', company.nameKey),
        ),
      )
      .execute();
    return rows
      .filter((row) => row.applicantId === user.id || isLeavers(row))
      .map((row) => {
        const tel = isLeavers(row)
          ? (otherNumbers.find((number) => number && number !== row.tel) ?? '')
          : row.tel;
        const newContact = tel ? `联系电话改为 ${tel}` : '联系电话已移除，请补填';
        const note = `由企业管理员接管，${tel === row.tel ? `请核对联系电话 ${tel}` : newContact}`;
        return {
          shown: shown(row, note),
          async apply() {
            await passToCompany(db, providerKind, row.id, companyId);
            await changeListing(
              context,
              { ...row, companyId },
              { tel },
              {
                action: '经办人离开企业',
                title: '服务商经办人已离开企业',
                note,
              },
            );
          },
        };
      });
  },
};

import type { Reactions } from '../../../platform/backend/events.ts';
import { holdersOf } from '../../../platform/directory/holdersOf.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { companyRow } from './register.ts';

export const companyReactions: Reactions = {
  /** Only the park edits the register, and only the company knows who takes over. */
  async userLeftCompany(context, { user, companyId }) {
    const { db } = context;
    const { name, contactName, officerId } = await companyRow(db, companyId);
    if (contactName !== user.realname) return [];
    const managers = (await holdersOf(db, 'companies.manage').execute()).map(({ id }) => id);
    return [
      {
        shown: { kind: '企业名册', name, outcome: '该用户是登记的联系人，将提醒园区更新' },
        apply: () =>
          notify(context, officerId && managers.includes(officerId) ? [officerId] : managers, {
            subject: 'company',
            subjectId: companyId,
            title: '企业联系人需要更新',
            body: `${name}登记的联系人已离开该企业。`,
            link: `/companyManageInformation?companyId=${companyId}`,
          }),
      },
    ];
  },
};

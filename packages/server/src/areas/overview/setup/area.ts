import {
  isCompanyRole,
  roles,
  setupCalls,
  type ReviewState,
  type RoleCode,
  type SetupProgress,
} from '@biopark/domain/internal';
import { setupHiddenSchema } from '@biopark/domain/internal/schemas';
import type { Area } from '../../../platform/backend/area.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { parkProfileOf } from '../../../platform/backend/parkProfile.ts';
import { parkSetting } from '../../../platform/backend/parkSettings.ts';
import { countOf } from '../../../platform/db/queries.ts';
import { insertRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';

async function progressOf(db: Db): Promise<SetupProgress> {
  const leases = (state: ReviewState) =>
    countOf(db.selectFrom('contracts').where('reviewState', '=', state));
  const users = db.selectFrom('users').where('active', '=', 1);
  const members = users.where('companyId', 'is not', null);
  const staffRoles = (Object.keys(roles) as RoleCode[]).filter((code) => !isCompanyRole(code));
  const staff = users.where(
    'id',
    'in',
    db.selectFrom('userRoles').select('userId').where('role', 'in', staffRoles),
  );
  const invitedUsers = await countOf(members.where('passwordHash', '=', ''));
  const memberCount = await countOf(members);
  return {
    made: {
      profile: Number((await parkProfileOf(db)).named),
      rooms: await countOf(db.selectFrom('rooms')),
      companies: await countOf(db.selectFrom('companies').where('settled', '=', 1)),
      payees: await countOf(db.selectFrom('payeeAccounts')),
      leases: await leases(1),
      // The first administrator comes with the park.
      staff: (await countOf(staff)) - 1,
      users: memberCount,
      signIns: memberCount - invitedUsers,
    },
    pendingLeases: await leases(0),
    invitedUsers,
    hidden: (await parkSetting(db, 'setupHidden')) !== undefined,
  };
}

export const setupArea: Area = {
  handlers: [
    handle(setupCalls.progress, {
      title: '开园向导',
      access: 'park.manage',
      run: ({ db }) => progressOf(db),
    }),

    handle(setupCalls.setHidden, {
      title: '收起或显示开园向导',
      access: 'park.manage',
      input: setupHiddenSchema,
      async run({ db }, { hidden }) {
        await db.deleteFrom('parkSettings').where('name', '=', 'setupHidden').execute();
        if (hidden) await insertRow(db, 'parkSettings', { name: 'setupHidden', value: '1' });
      },
    }),
  ],
};

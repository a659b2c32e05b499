import { memberRoleCodes, type ReviewState, type RoleCode } from '@biopark/domain/internal';
import { demoAccounts } from '../../areas/people/accounts/demoAccounts.ts';
import { createUser, createUsers, type NewUser } from '../../areas/people/accounts/users.ts';
import { inMinutes } from '../../platform/backend/context.ts';
import { newId } from '../../platform/db/ids.ts';
import { insertAll } from '../../platform/db/queries.ts';
import { updateRow } from '../../platform/db/rows.ts';
import type { Tables } from '../../platform/db/store.ts';
import type { DemoPark } from '../demoPark.ts';
import { Names } from '../names.ts';

const DAY_MINUTES = 24 * 60;
const REJECTION = '未在企业员工名单中，请与企业人事核实后重新申请';

/** Each with its place among the sample companies. The first company's phones end in 01 to 05. */
const MEMBERS: [company: number, roles: RoleCode[]][] = [
  [0, ['companyAdmin']],
  [0, ['companyFinance']],
  [0, ['companySafety', 'member']],
  [0, ['member']],
  [0, memberRoleCodes()],
  [1, ['companyFinance', 'companyPublicity']],
  [1, ['member']],
];

const REQUESTS: [company: number, role: RoleCode, state: ReviewState][] = [
  [0, 'member', 0],
  [0, 'companyFinance', 0],
  [1, 'member', 0],
  [3, 'companySafety', 0],
  [4, 'member', 0],
  [0, 'member', 1],
  [3, 'member', 1],
  [0, 'companyAdmin', -1],
];

async function seedDemoAccounts({ db, now, passwordHash, companies, users }: DemoPark) {
  for (const [index, { role, company, ...account }] of demoAccounts.entries()) {
    const companyId = company === undefined ? undefined : companies[company]?.id;
    const phone = String(13_800_000_001 + index);
    const id = await createUser(db, now, {
      ...account,
      phone,
      passwordHash,
      companyId,
      roles: [role],
    });
    users.set(account.username, { id, realname: account.realname });
  }
}

type Person = (roles: RoleCode[], companyId?: string) => NewUser;

async function seedRequests({ db, now, companies, users }: DemoPark, person: Person) {
  const reviewer = users.get('service');
  const registrations: Tables['registrations'][] = [];
  const log: Tables['auditLog'][] = [];
  for (const [index, [company, role, reviewState]] of REQUESTS.entries()) {
    const companyId = companies[company]?.id ?? '';
    const at = new Date(inMinutes(now, -(index * 1130 + 95)));
    const user = reviewState === 1 ? person([role], companyId) : person(['unattached']);
    const userId = await createUser(db, at, user);
    const id = newId(at);
    const reviewedAt = reviewState === 0 ? null : inMinutes(at, 180);
    const reviewNote = reviewState === -1 ? REJECTION : null;
    const reviewedBy = reviewedAt && (reviewer?.realname ?? '');
    const createdAt = at.toISOString();
    registrations.push({
      id,
      userId,
      companyId,
      roleIds: role,
      createdAt,
      reviewState,
      reviewNote,
      reviewedBy,
      reviewedAt,
    });

    const about = { subject: 'registration', subjectId: id, path: 'seed' } as const;
    log.push({
      ...about,
      id: newId(at),
      at: createdAt,
      actorId: userId,
      actorName: user.realname,
      action: '申请加入企业',
      note: null,
    });
    if (reviewedAt && reviewer)
      log.push({
        ...about,
        id: newId(new Date(reviewedAt)),
        at: reviewedAt,
        actorId: reviewer.id,
        actorName: reviewer.realname,
        action: reviewState === 1 ? '审核通过' : '驳回申请',
        note: reviewNote,
      });
  }
  await insertAll(db, 'registrations', registrations);
  await insertAll(db, 'auditLog', log);
}

export async function seedAccounts(park: DemoPark): Promise<void> {
  const { db, now, passwordHash, companies, users } = park;
  await seedDemoAccounts(park);

  // Names of its own, so that these people do not shift the names in other areas' data.
  const names = new Names(park.random);
  let lastPhone = 13_612_000_000;
  const person: Person = (roles, companyId) => {
    const phone = String(++lastPhone);
    return { username: phone, phone, realname: names.person(), passwordHash, roles, companyId };
  };
  const joined = new Date(inMinutes(now, -25 * DAY_MINUTES));

  await createUsers(
    db,
    joined,
    MEMBERS.map(([company, roles]) => person(roles, companies[company]?.id)),
  );
  await seedRequests(park, person);
  const leaver = await createUser(db, joined, person(['parkService']));
  await updateRow(db, 'users', leaver, { active: 0 });
  // The first three companies have demo accounts, and the last has no user yet.
  await createUsers(
    db,
    joined,
    companies
      .slice(3, -1)
      .flatMap(({ id }) => [person(['companySuperAdmin'], id), person(['member'], id)]),
  );

  const adminId = users.get('editor')?.id ?? '';
  await insertAll(
    db,
    'columnGrants',
    ['parkNews', 'notices'].map((columnId) => ({ adminId, columnId })),
  );
}

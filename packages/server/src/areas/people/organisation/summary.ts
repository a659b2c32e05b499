import {
  APPLICATION_STAGES,
  companyRequestsCall,
  permissionsOf,
  type CompanyRequestTotals,
  type RoleCode,
} from '@biopark/domain/internal';
import { companyRequestQuerySchema } from '@biopark/domain/internal/schemas';
import { sql } from 'kysely';
import { NO_COMPANY } from '../../../platform/backend/access.ts';
import { within } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import type { Db, Tables } from '../../../platform/db/store.ts';
import {
  applicationGroupsOf,
  groupsWithout,
  sizeOf,
  type ApplicationGroup,
} from '../../../platform/workflow/applicationGroups.ts';
import { applicationSorts, pageOfApplications } from '../../../platform/workflow/applications.ts';
import { companyRow } from '../companies/register.ts';

const ROLES: RoleCode[] = ['companySuperAdmin'];

/** The tables of requests that are made for a company, each with the column of who made it. */
const SUBMITTERS = {
  activities: 'creatorId',
  appointments: 'applicantId',
  bookings: 'applicantId',
  companyPosts: 'submitterId',
  demands: 'submitterId',
  financeDemands: 'submitterId',
  gradedApplications: 'submitterId',
  loans: 'createBy',
  passes: 'submitterId',
  pitches: 'submitterId',
  providers: 'applicantId',
  settlements: 'applicantId',
} satisfies { [Table in keyof Tables]?: keyof Tables[Table] };

/** Staff and former members who have made a request for the company. */
function agentsOf(db: Db, companyId: string) {
  const submitters = Object.entries(SUBMITTERS).map(
    ([table, column]) =>
      sql`select ${sql.ref(column)} from ${sql.table(table)} where company_id = ${companyId}`,
  );
  return db
    .selectFrom('users')
    .select(['id', 'realname'])
    .where('id', 'in', sql<string>`(${sql.join(submitters, sql` union `)})`)
    .where((eb) => eb('companyId', 'is', null).or('companyId', '<>', companyId))
    .orderBy('id')
    .execute();
}

type Requests = ApplicationGroup & { submitter: string };

/** A person's 我的申请, as it would be if they ran the company. */
async function requestsBy(
  context: Context,
  person: { id: string; realname: string },
  companyId: string | null,
): Promise<Requests[]> {
  const user = {
    ...context.user,
    ...person,
    companyId,
    roles: ROLES,
    permissions: permissionsOf(ROLES),
  };
  const groups = await applicationGroupsOf(within({ ...context, user }, companyId ?? NO_COMPANY));
  return groups.map((group) => ({ ...group, submitter: person.realname }));
}

/**
 * Built from what each area gives 我的申请, so a new area appears here by itself. Staff and former
 * members may act for other companies: theirs count only where the area ties them to this one, which is when they vanish without it.
 */
async function requestsOf(context: Context, companyId: string): Promise<Requests[]> {
  const { db } = context;
  const requests: Requests[] = [];
  const members = db
    .selectFrom('users')
    .select(['id', 'realname'])
    .where('companyId', '=', companyId);
  for (const member of await members.execute())
    requests.push(...(await requestsBy(context, member, companyId)));

  for (const agent of await agentsOf(db, companyId)) {
    const entered = await requestsBy(context, agent, companyId);
    if (entered.length === 0) continue;
    const tied = await groupsWithout(db, entered, await requestsBy(context, agent, null));
    requests.push(...tied.map((group) => ({ ...group, submitter: agent.realname })));
  }
  return requests;
}

export const summaryHandler = handle(companyRequestsCall, {
  title: '企业业务汇总',
  sorts: [...applicationSorts, { submitter: { own: 'submitter' } }],
  slow: true,
  access: 'companies.manage',
  input: companyRequestQuerySchema,
  async run(context, query) {
    const company = query.companyId ? await companyRow(context.db, query.companyId) : undefined;
    const all = company ? await requestsOf(context, company.id) : [];
    const stages = Object.fromEntries(
      APPLICATION_STAGES.map((stage) => [
        stage,
        sizeOf(all.filter((group) => group.stage === stage)),
      ]),
    ) as CompanyRequestTotals['stages'];
    const page = await pageOfApplications(context.db, all, query);
    return { ...page, companyName: company?.name ?? null, stages };
  },
});

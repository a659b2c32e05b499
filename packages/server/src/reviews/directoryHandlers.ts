import { providerCalls, providerTypesOf, type ListedProvider } from '@biopark/domain';
import {
  idSchema,
  providerDirectoryQuerySchema,
  providerSuspensionSchema,
} from '@biopark/domain/schemas';
import type { Context } from '../backend/context.ts';
import { handle } from '../backend/handler.ts';
import { found, Refusal } from '../backend/refusal.ts';
import { contains, listOf } from '../db/queries.ts';
import { notify } from '../workbench/notify.ts';
import type { ProviderRow } from './tables.ts';
import { providerKind } from './versions.ts';

/** Approved applications. Only reviewers see the suspended ones. */
function directoryFor({ db, user }: Context) {
  const approved = db.selectFrom('providers').selectAll().where('reviewState', '=', 1);
  return user.permissions.includes('providers.review')
    ? approved
    : approved.where('suspension', 'is', null);
}

const listedRow = async (context: Context, id: string) =>
  found(await directoryFor(context).where('id', '=', id).executeTakeFirst(), '服务商');

const toListed = (row: ProviderRow): ListedProvider => ({
  id: row.id,
  companyName: row.name,
  businessContactTel: row.tel,
  types: providerTypesOf(JSON.parse(row.typeIds) as string[]),
  industry: row.industry,
  listedAt: row.reviewedAt ?? row.createdAt,
  suspension: row.suspension,
});

async function setSuspension(context: Context, id: string, suspension: string | null) {
  const row = await listedRow(context, id);
  const verb = suspension ? '停用' : '恢复';
  if (Boolean(row.suspension) === Boolean(suspension))
    throw new Refusal('conflict', `该服务商已经${verb}`);
  await context.db.updateTable('providers').set({ suspension }).where('id', '=', id).execute();
  const about = { subject: 'provider', subjectId: id } as const;
  context.log({ ...about, note: suspension ?? undefined });
  await notify(context, [row.applicantId], {
    ...about,
    link: providerKind.link,
    title: `服务商资格已${verb}`,
    body: suspension ? `${row.name}。停用原因：${suspension}` : row.name,
  });
}

export const directoryHandlers = [
  handle(providerCalls.directory, {
    title: '服务商名录',
    access: 'user',
    input: providerDirectoryQuerySchema,
    run(context, { name, type, state, ...paging }) {
      let query = directoryFor(context).orderBy('reviewedAt', 'desc').orderBy('id', 'desc');
      if (name) query = query.where(contains('nameKey', name));
      if (type) query = query.where(contains('typeIds', `"${type}-`));
      if (state) query = query.where('suspension', state === 'listed' ? 'is' : 'is not', null);
      return listOf(query, paging, toListed);
    },
  }),

  handle(providerCalls.listing, {
    title: '服务商介绍',
    access: 'user',
    input: idSchema,
    async run(context, { id }) {
      const row = await listedRow(context, id);
      return { ...toListed(row), detail: row.detail };
    },
  }),

  handle(providerCalls.suspend, {
    title: '停用服务商',
    access: 'providers.review',
    input: providerSuspensionSchema,
    run: (context, { id, reason }) => setSuspension(context, id, reason),
  }),

  handle(providerCalls.restore, {
    title: '恢复服务商',
    access: 'providers.review',
    input: idSchema,
    run: (context, { id }) => setSuspension(context, id, null),
  }),
];

import {
  providerCalls,
  providerTypesOf,
  type ListedProvider,
  type ParkLists,
} from '@biopark/domain/internal';
import {
  providerDirectoryQuerySchema,
  providerListingSchema,
  providerSuspensionSchema,
} from '@biopark/domain/internal/schemas';
import { sql, type SqlBool } from 'kysely';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import {
  checkVersion,
  invalidFields,
  Refusal,
  rowById,
} from '../../../platform/backend/refusal.ts';
import { contains, listOf } from '../../../platform/db/queries.ts';
import { revise } from '../../../platform/db/rows.ts';
import { parkListsOf } from '../../../platform/lists/storedLists.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { keepPictures } from '../../../platform/richText/keepPictures.ts';
import { offerColumns } from './offer.ts';
import type { ProviderRow } from './tables.ts';
import { appliedAs, followersOfVersion, ownedBy, providerKind } from './versions.ts';

const isReviewer = ({ user }: Context) => user.permissions.includes('providers.review');

/** Approved applications. Only reviewers and its owners see a suspended one. */
function directoryFor(context: Context) {
  const concerned = isReviewer(context) ? sql<SqlBool>`1 = 1` : ownedBy(context.user);
  return context.db
    .selectFrom('providers')
    .selectAll()
    .select(sql<0 | 1>`case when ${concerned} then 1 else 0 end`.as('editable'))
    .where('reviewState', '=', 1)
    .where((eb) => eb('suspension', 'is', null).or(concerned));
}

const listedRow = (context: Context, id: string) => rowById(directoryFor(context), id, '服务商');

const toListed = (
  row: ProviderRow & { editable: 0 | 1 },
  { providerTypes }: ParkLists,
): ListedProvider => ({
  id: row.id,
  companyName: row.name,
  businessContactTel: row.tel,
  types: providerTypesOf(JSON.parse(row.typeIds) as string[], providerTypes),
  industry: row.industry,
  listedAt: row.reviewedAt ?? row.createdAt,
  suspension: row.suspension,
  version: row.version,
  editable: row.editable === 1,
});

/** Changes a listing, notes it on the timeline, and with a `title` tells its owners. */
export async function changeListing(
  context: Context,
  row: ProviderRow,
  changes: Partial<ProviderRow>,
  { action, title, note }: { action: string; title?: string; note?: string },
): Promise<void> {
  const { db, log } = context;
  await revise(db, 'providers', row.id, changes);
  const about = { subject: 'provider', subjectId: row.id } as const;
  log({ ...about, action, note });
  if (!title) return;
  await notify(context, await followersOfVersion(db, row), {
    ...about,
    link: providerKind.link,
    title,
    body: [changes.name ?? row.name, note].filter(Boolean).join('。'),
  });
}

export function setSuspension(context: Context, row: ProviderRow, suspension: string | null) {
  const verb = suspension ? '停用' : '恢复';
  if (Boolean(row.suspension) === Boolean(suspension))
    throw new Refusal('conflict', `该服务商已经${verb}`);
  return changeListing(
    context,
    row,
    { suspension },
    {
      action: `${verb}服务商`,
      title: `服务商资格已${verb}`,
      note: suspension ? `停用原因：${suspension}` : undefined,
    },
  );
}

const CORRECTABLE = {
  name: '企业名称',
  tel: '联系电话',
  typeIds: '服务类型',
  industry: '所属行业',
  detail: '服务介绍',
} as const;

export const directoryHandlers = [
  handle(providerCalls.directory, {
    title: '服务商名录',
    sorts: [
      'companyName',
      'industry',
      'listedAt',
      { state: ({ suspension }) => Boolean(suspension) },
    ],
    access: 'user',
    input: providerDirectoryQuerySchema,
    async run(context, { name, type, state, ...paging }) {
      let query = directoryFor(context).orderBy('reviewedAt', 'desc').orderBy('id', 'desc');
      if (name) query = query.where(appliedAs(name));
      if (type) query = query.where(contains('typeIds', `"${type}-`));
      if (state) query = query.where('suspension', state === 'listed' ? 'is' : 'is not', null);
      const lists = await parkListsOf(context.db);
      return listOf(query, paging, (row) => toListed(row, lists));
    },
  }),

  handle(providerCalls.listing, {
    title: '服务商介绍',
    access: 'user',
    async run(context, { id }) {
      const row = await listedRow(context, id);
      return { ...toListed(row, await parkListsOf(context.db)), detail: row.detail };
    },
  }),

  handle(providerCalls.edit, {
    title: '修改服务商信息',
    access: 'user',
    input: providerListingSchema,
    async run(context, edit) {
      const { editable, ...row } = await listedRow(context, edit.id);
      if (!editable) throw new Refusal('notFound', '没有找到您可以修改的服务商信息');
      checkVersion('该服务商', row.version, edit.version);
      const columns = await offerColumns(context.db, edit);
      if (columns.name !== row.name && !isReviewer(context))
        throw invalidFields({ companyName: '企业名称经过审核，如需更改请联系园区' });
      await keepPictures(context, 'provider', row.id, columns.detail);
      const changed = (Object.keys(CORRECTABLE) as (keyof typeof CORRECTABLE)[])
        .filter((column) => columns[column] !== row[column])
        .map((column) => CORRECTABLE[column]);
      if (changed.length === 0) return context.log({ subject: 'provider', subjectId: row.id });
      await changeListing(context, row, columns, {
        action: '修改服务商信息',
        title: isReviewer(context) ? '园区修改了您的服务商信息' : undefined,
        note: `修改了${changed.join('、')}`,
      });
    },
  }),

  handle(providerCalls.suspend, {
    title: '停用服务商',
    access: 'providers.review',
    input: providerSuspensionSchema,
    run: async (context, { id, reason }) =>
      setSuspension(context, await listedRow(context, id), reason),
  }),

  handle(providerCalls.restore, {
    title: '恢复服务商',
    access: 'providers.review',
    run: async (context, { id }) => setSuspension(context, await listedRow(context, id), null),
  }),
];

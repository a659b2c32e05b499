import {
  byProviderSlot,
  providerCalls,
  providerTypesOf,
  type ParkLists,
  type ProviderFacts,
  type ProviderSubmission,
  type WireProvider,
} from '@biopark/domain/internal';
import {
  outcomeAuditSchema,
  outcomeQuerySchema,
  providerSubmissionSchema,
} from '@biopark/domain/internal/schemas';
import { handle } from '../../../platform/backend/handler.ts';
import { Refusal, rowById } from '../../../platform/backend/refusal.ts';
import { listOf } from '../../../platform/db/queries.ts';
import { insertRow, updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { storedFiles } from '../../../platform/files/attachments.ts';
import { parkListsOf } from '../../../platform/lists/storedLists.ts';
import { keepPictures } from '../../../platform/richText/keepPictures.ts';
import { ALREADY_LISTED, isListed, offerColumns } from './offer.ts';
import type { ProviderRow } from './tables.ts';
import {
  decideVersion,
  historyOf,
  matchesQueue,
  ownedBy,
  providerKind,
  startVersion,
} from './versions.ts';

const newestFirst = (db: Db) =>
  db.selectFrom('providers').selectAll().orderBy('createdAt', 'desc').orderBy('id', 'desc');

const providerById = (db: Db, id: string): Promise<ProviderRow> =>
  rowById(newestFirst(db), id, '服务商申请');

const filesOf = (row: ProviderRow) => JSON.parse(row.fileIds) as ProviderSubmission['files'];

function toWire(row: ProviderRow, { providerTypes }: ParkLists): WireProvider {
  const { form, licence, honour, honest, other } = filesOf(row);
  return {
    id: row.id,
    company_name: row.name,
    business_contact_tel: row.tel,
    types: providerTypesOf(JSON.parse(row.typeIds) as string[], providerTypes),
    industry: row.industry,
    detail: row.detail,
    form_url: form.join(','),
    licence_url: licence.join(','),
    honour_url: honour.join(','),
    honest_url: honest.join(','),
    other_url: other.join(','),
    create_time: row.createdAt,
    audit_state: row.reviewState,
    audit_opinion: row.reviewNote,
  };
}

async function detailOf(
  db: Db,
  row: ProviderRow,
  warnings: string[] = [],
): Promise<WireProvider & ProviderFacts> {
  const ids = filesOf(row);
  const stored = await storedFiles(db, [...new Set(Object.values(ids).flat())]);
  return {
    ...toWire(row, await parkListsOf(db)),
    ...(await historyOf(db, providerKind, row)),
    files: byProviderSlot((slot) => stored.filter(({ id }) => ids[slot].includes(id))),
    warnings,
  };
}

export const providerHandlers = [
  handle(providerCalls.apply, {
    title: '提交服务商申请',
    access: 'user',
    input: providerSubmissionSchema,
    async run(context, { previousId, files, ...offer }) {
      const columns = await offerColumns(context.db, offer, previousId);
      const fileIds = Object.values(files).flat();
      const version = await startVersion(context, providerKind, {
        name: offer.companyName,
        previousId,
        fileIds,
      });
      await insertRow(context.db, 'providers', {
        ...version,
        ...columns,
        version: 1,
        fileIds: JSON.stringify(files),
      });
      await keepPictures(context, 'provider', version.id, columns.detail, previousId);
      return { id: version.id };
    },
  }),

  handle(providerCalls.mine, {
    title: '我的服务商申请',
    access: 'user',
    async run({ db, user }) {
      const rows = await newestFirst(db).where(ownedBy(user)).execute();
      return Promise.all(rows.map((row) => detailOf(db, row)));
    },
  }),

  handle(providerCalls.list, {
    title: '服务商申请列表',
    sorts: [
      {
        companyName: (row) => row.company_name,
        createTime: (row) => row.create_time,
        auditState: (row) => row.audit_state,
      },
    ],
    access: 'providers.review',
    input: outcomeQuerySchema,
    async run({ db }, query) {
      const lists = await parkListsOf(db);
      return listOf(newestFirst(db).where(matchesQueue(query)), query, (row) => toWire(row, lists));
    },
  }),

  handle(providerCalls.detail, {
    title: '服务商申请详情',
    access: 'providers.review',
    async run({ db }, { id }) {
      const row = await providerById(db, id);
      const repeated = row.reviewState === 0 && (await isListed(db, row.nameKey));
      return detailOf(db, row, repeated ? [ALREADY_LISTED] : []);
    },
  }),

  handle(providerCalls.audit, {
    title: '审核服务商申请',
    access: 'providers.review',
    input: outcomeAuditSchema,
    async run(context, audit) {
      const { db } = context;
      const row = await providerById(db, audit.id);
      const review = await decideVersion(context, providerKind, row, audit);
      if (audit.auditState === 1 && (await isListed(db, row.nameKey)))
        throw new Refusal('conflict', `无法通过：${ALREADY_LISTED}`);
      await updateRow(db, 'providers', row.id, review);
    },
  }),
];

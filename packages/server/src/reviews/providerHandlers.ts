import {
  byProviderSlot,
  matchKey,
  providerCalls,
  providerTypesOf,
  type ProviderFacts,
  type ProviderSubmission,
  type WireProvider,
} from '@biopark/domain';
import {
  idSchema,
  noInputSchema,
  outcomeAuditSchema,
  outcomeQuerySchema,
  providerSubmissionSchema,
} from '@biopark/domain/schemas';
import { handle } from '../backend/handler.ts';
import { found, invalidFields, Refusal } from '../backend/refusal.ts';
import { countOf, listOf } from '../db/queries.ts';
import type { Db } from '../db/store.ts';
import { storedFiles } from '../files/attachments.ts';
import { cleanHtml } from '../richText/cleanHtml.ts';
import type { ProviderRow } from './tables.ts';
import { decideVersion, historyOf, matchesQueue, providerKind, startVersion } from './versions.ts';

const ALREADY_LISTED = '服务商名录中已有同名企业';

const newestFirst = (db: Db) =>
  db.selectFrom('providers').selectAll().orderBy('createdAt', 'desc').orderBy('id', 'desc');

export const providerById = async (db: Db, id: string): Promise<ProviderRow> =>
  found(await newestFirst(db).where('id', '=', id).executeTakeFirst(), '服务商申请');

/** A suspended provider counts, or a new application would undo its suspension. */
const isListed = async (db: Db, nameKey: string) =>
  (await countOf(newestFirst(db).where((eb) => eb.and({ nameKey, reviewState: 1 })))) > 0;

const filesOf = (row: ProviderRow) => JSON.parse(row.fileIds) as ProviderSubmission['files'];

function toWire(row: ProviderRow): WireProvider {
  const { form, licence, honour, honest, other } = filesOf(row);
  return {
    id: row.id,
    company_name: row.name,
    business_contact_tel: row.tel,
    types: providerTypesOf(JSON.parse(row.typeIds) as string[]),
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
    ...toWire(row),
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
    async run(context, { previousId, companyName: name, files, ...offer }) {
      const detail = cleanHtml(offer.detail);
      if (!detail.replace(/<[^>]*>|&nbsp;/g, '').trim())
        throw invalidFields({ detail: '请输入服务介绍' });
      if (await isListed(context.db, matchKey(name)))
        throw invalidFields({ companyName: ALREADY_LISTED });
      const fileIds = Object.values(files).flat();
      const version = await startVersion(context, providerKind, { name, previousId, fileIds });
      await context.db
        .insertInto('providers')
        .values({
          ...version,
          tel: offer.businessContactTel,
          typeIds: JSON.stringify(offer.typeIds),
          industry: offer.industry,
          detail,
          fileIds: JSON.stringify(files),
        })
        .execute();
      return { id: version.id };
    },
  }),

  handle(providerCalls.mine, {
    title: '我的服务商申请',
    access: 'user',
    input: noInputSchema,
    async run({ db, user }) {
      const rows = await newestFirst(db).where('applicantId', '=', user.id).execute();
      return Promise.all(rows.map((row) => detailOf(db, row)));
    },
  }),

  handle(providerCalls.list, {
    title: '服务商申请列表',
    access: 'providers.review',
    input: outcomeQuerySchema,
    run: ({ db }, query) => listOf(newestFirst(db).where(matchesQueue(query)), query, toWire),
  }),

  handle(providerCalls.detail, {
    title: '服务商申请详情',
    access: 'providers.review',
    input: idSchema,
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
      await db.updateTable('providers').set(review).where('id', '=', row.id).execute();
    },
  }),
];

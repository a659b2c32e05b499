import {
  addDays,
  meansCalls as calls,
  parkDate,
  type CalendarDate,
  type CompanyDocument,
} from '@biopark/domain/internal';
import {
  companyDocumentQuerySchema,
  newCompanyDocumentSchema,
} from '@biopark/domain/internal/schemas';
import { companyFor, under } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { found, rowById } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { listOf } from '../../../platform/db/queries.ts';
import { insertRow } from '../../../platform/db/rows.ts';
import { companyNamed } from '../../../platform/directory/companyNamed.ts';
import { attachFiles } from '../../../platform/files/attachments.ts';
import { companyRow, recordMaker } from '../companies/register.ts';
import { parkContactsOf } from './duties.ts';
import { people, withRoles } from './staff.ts';

const DAYS_OF_WARNING = 30;

/** Staff who manage companies read every company's documents, and anybody else their own company's. */
export const readableDocuments = (context: Context) =>
  under(context, 'companies.manage')
    .db.selectFrom('companyDocuments')
    .innerJoin('companies', 'companies.id', 'companyDocuments.companyId')
    .innerJoin('files', 'files.id', 'companyDocuments.fileId')
    .selectAll('companyDocuments')
    .select(['companies.name as companyName', 'files.name as fileName', 'files.size'])
    .orderBy('companyDocuments.id', 'desc');

function validityOf(
  expiresOn: CalendarDate | null,
  today: CalendarDate,
): CompanyDocument['validity'] {
  if (!expiresOn || expiresOn >= addDays(today, DAYS_OF_WARNING)) return 'valid';
  return expiresOn < today ? 'expired' : 'expiring';
}

export const meansHandlers = [
  handle(calls.profile, {
    title: '我的资料',
    access: 'user',
    async run(context) {
      const { db, user } = context;
      const [self] = await withRoles(
        db,
        await people(db).where('users.id', '=', user.id).execute(),
      );
      const person = found(self, '用户');
      if (!user.companyId) return { person, company: null, parkContacts: [] };
      const row = await companyRow(db, user.companyId);
      const { name, creditCode, legalRepresentative, registerAddr, rooms } = (
        await recordMaker(context, [row])
      )(row);
      return {
        person,
        company: { name, creditCode, legalRepresentative, registerAddr, rooms },
        parkContacts: await parkContactsOf(context, row),
      };
    },
  }),

  handle(calls.documents, {
    title: '企业资料列表',
    sorts: ['title', 'kind', 'expiresOn', 'uploaderName', 'createTime', 'companyName'],
    access: 'user',
    input: companyDocumentQuerySchema,
    run(context, { companyId, companyName, ...paging }) {
      let query = readableDocuments(context);
      if (companyId) query = query.where('companyDocuments.companyId', '=', companyId);
      else if (companyName) query = query.where(companyNamed('companies.id', companyName));
      return listOf(
        query,
        paging,
        ({ companyId: _companyId, fileId, fileName, size, createdAt, ...row }) => ({
          ...row,
          file: { id: fileId, name: fileName, size },
          validity: validityOf(row.expiresOn, parkDate(context.now)),
          createTime: createdAt,
        }),
      );
    },
  }),

  handle(calls.addDocument, {
    title: '上传企业资料',
    access: 'members.manage',
    input: newCompanyDocumentSchema,
    async run(context, document) {
      const { db, now, user, log } = context;
      const company = await companyFor(context, undefined);
      const id = newId(now);
      await attachFiles(context, 'companyDocument', id, [document.fileId]);
      await insertRow(db, 'companyDocuments', {
        ...document,
        id,
        companyId: company.id,
        uploaderName: user.realname,
        createdAt: now.toISOString(),
      });
      log({
        subject: 'companyDocument',
        subjectId: id,
        note: `${company.name}：${document.title}`,
      });
      return { id };
    },
  }),

  handle(calls.deleteDocument, {
    title: '删除企业资料',
    access: 'members.manage',
    async run(context, { id }) {
      const { companyName, title } = await rowById(
        readableDocuments(context),
        id,
        '资料',
        'companyDocuments.id',
      );
      await context.db.deleteFrom('companyDocuments').where('id', '=', id).execute();
      context.log({ subject: 'companyDocument', subjectId: id, note: `${companyName}：${title}` });
    },
  }),
];

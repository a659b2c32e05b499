import { isImageName, parkDate, settlementCalls, toFen } from '@biopark/domain/internal';
import {
  outcomeAuditSchema,
  outcomeQuerySchema,
  settlementSubmissionSchema,
} from '@biopark/domain/internal/schemas';
import { handle } from '../../../platform/backend/handler.ts';
import { invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import { insertAll, listOf } from '../../../platform/db/queries.ts';
import { insertRow, updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { storedFiles } from '../../../platform/files/attachments.ts';
import { areaColumnsOf } from '../companies/areas.ts';
import { chosenRooms } from '../companies/rooms.ts';
import { discardDraft } from './draftHandlers.ts';
import {
  applicantProblem,
  clashesOf,
  roomsWanted,
  settle,
  warningsAbout,
  withheldRooms,
} from './settle.ts';
import { settlementById, settlementDetail, settlementToWire } from './settlementViews.ts';
import { decideVersion, matchesQueue, ownedBy, settlementKind, startVersion } from './versions.ts';

const newestFirst = (db: Db) =>
  db.selectFrom('settlements').selectAll().orderBy('createdAt', 'desc').orderBy('id', 'desc');

export const settlementHandlers = [
  handle(settlementCalls.apply, {
    title: '提交入驻申请',
    access: 'user',
    input: settlementSubmissionSchema,
    async run(context, { previousId, area, districtName, roomIds, ...fields }) {
      const { db, user, now } = context;
      const problem = await applicantProblem(db, user.id);
      if (problem) throw new Refusal('conflict', problem);
      const place = areaColumnsOf(area, districtName);
      if (!place) throw invalidFields({ area: '请选择完整的所在地区' });
      if (fields.establishmentDate > parkDate(now))
        throw invalidFields({ establishmentDate: '成立日期不能晚于今天' });
      // The register's own message names the other company, which an applicant may not learn.
      const [clash] = await clashesOf(db, fields);
      if (clash)
        throw invalidFields({ [clash.field]: '该企业已在园区登记，请申请加入该企业或联系园区' });
      const rooms = await chosenRooms(db, fields.whetherSettled ? roomIds : []);

      const fileIds = fields.logo ? [fields.logo] : [];
      const version = await startVersion(context, settlementKind, {
        name: fields.name,
        previousId,
        fileIds,
      });
      if ((await storedFiles(db, fileIds)).some(({ name }) => !isImageName(name)))
        throw invalidFields({ logo: '企业标志应为图片' });
      await insertRow(db, 'settlements', {
        ...fields,
        ...place,
        ...version,
        capital: toFen(fields.capital, fields.capitalUnit),
        whetherSettled: fields.whetherSettled ? 1 : 0,
      });
      await insertAll(
        db,
        'settlementRooms',
        rooms.map((room) => ({ settlementId: version.id, roomId: room.id })),
      );
      await discardDraft(context);
      return { id: version.id };
    },
  }),

  handle(settlementCalls.mine, {
    title: '我的入驻申请',
    access: 'user',
    async run(context) {
      const { db, user } = context;
      const rows = await newestFirst(db).where(ownedBy(user)).execute();
      return Promise.all(rows.map((row) => settlementDetail(context, row)));
    },
  }),

  handle(settlementCalls.list, {
    title: '入驻申请列表',
    sorts: [
      {
        name: (row) => row.name,
        businessContacts: (row) => row.business_contacts,
        createTime: (row) => row.create_time,
        auditState: (row) => row.audit_state,
      },
    ],
    access: 'settlements.review',
    input: outcomeQuerySchema,
    async run(context, query) {
      const { db } = context;
      const matching = newestFirst(db).where(matchesQueue(query));
      const { list, total } = await listOf(matching, query);
      const ids = list.map(({ id }) => id);
      const rooms = await roomsWanted(context, ids);
      return { list: list.map((row) => settlementToWire(row, rooms)), total };
    },
  }),

  handle(settlementCalls.detail, {
    title: '入驻申请详情',
    access: 'settlements.review',
    async run(context, { id }) {
      const { db } = context;
      const row = await settlementById(db, id);
      return settlementDetail(context, row, await warningsAbout(context, row));
    },
  }),

  handle(settlementCalls.audit, {
    title: '审核入驻申请',
    access: 'settlements.review',
    input: outcomeAuditSchema,
    async run(context, audit) {
      const { db } = context;
      const row = await settlementById(db, audit.id);
      const approved = audit.auditState === 1;
      const remark = approved ? await withheldRooms(context, row) : undefined;
      const review = await decideVersion(context, settlementKind, row, audit, remark);
      await updateRow(db, 'settlements', row.id, review);
      if (approved) await settle(context, row);
    },
  }),
];

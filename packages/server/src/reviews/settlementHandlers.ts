import { fromFen, settlementCalls, type WireSettlement } from '@biopark/domain';
import { idSchema, settlementAuditSchema, settlementQuerySchema } from '@biopark/domain/schemas';
import { timelineOf } from '../backend/auditLog.ts';
import { handle } from '../backend/handler.ts';
import { found } from '../backend/refusal.ts';
import { areaName } from '../companies/areas.ts';
import { contains, listOf, onParkDay } from '../db/queries.ts';
import type { Db } from '../db/store.ts';
import { decide } from './decide.ts';
import { obstaclesTo, roomsWanted, settle } from './settle.ts';
import type { SettlementRow } from './tables.ts';

const toWire = (row: SettlementRow): WireSettlement => ({
  id: row.id,
  name: row.name,
  legal_representative: row.legalRepresentative,
  credit_code: row.creditCode,
  capital: fromFen(row.capital, row.capitalUnit),
  capital_unit: row.capitalUnit,
  capital_type: row.capitalType,
  establishment_date: row.establishmentDate,
  area_code: row.areaCode,
  city_code: row.cityCode,
  district_code: row.districtCode,
  register_addr: row.registerAddr,
  business_contacts: row.businessContacts,
  business_contact_position: row.businessContactPosition,
  business_contact_tel: row.businessContactTel,
  whether_settled: row.whetherSettled,
  corporate_service_personnel: row.corporateServicePersonnel,
  logo: row.logo,
  create_time: row.createdAt,
  audit_state: row.reviewState,
  audit_opinion: row.reviewNote,
});

const settlementById = async (db: Db, id: string) =>
  found(
    await db.selectFrom('settlements').selectAll().where('id', '=', id).executeTakeFirst(),
    '入驻申请',
  );

export const settlementHandlers = [
  handle(settlementCalls.list, {
    title: '入驻申请列表',
    access: 'settlements.review',
    input: settlementQuerySchema,
    run({ db }, { auditState, date, name, ...paging }) {
      let query = db
        .selectFrom('settlements')
        .selectAll()
        .orderBy('createdAt', 'desc')
        .orderBy('id', 'desc');
      if (auditState !== undefined) query = query.where('reviewState', '=', auditState);
      if (date) query = query.where(onParkDay('createdAt', date));
      if (name) query = query.where(contains('nameKey', name));
      return listOf(query, paging, toWire);
    },
  }),

  handle(settlementCalls.detail, {
    title: '入驻申请详情',
    access: 'settlements.review',
    input: idSchema,
    async run({ db }, { id }) {
      const row = await settlementById(db, id);
      const rooms = await roomsWanted(db, id);
      const taken = rooms
        .filter((room) => room.occupant)
        .map((room) => `房间 ${room.number} 已由“${room.occupant}”使用，通过后不会分配`);
      const logoFile = await db
        .selectFrom('files')
        .select(['id', 'name', 'size'])
        .where('id', '=', row.logo ?? '')
        .executeTakeFirst();
      return {
        ...toWire(row),
        areaName: areaName(row.areaCode, row.cityCode, row.districtCode),
        rooms: rooms.map((room) => ({
          id: room.id,
          name: `${room.building} ${room.floor}层 ${room.number}`,
        })),
        logoFile: logoFile ?? null,
        warnings: row.reviewState === 0 ? [...(await obstaclesTo(db, row)), ...taken] : [],
        timeline: await timelineOf(db, 'settlement', id),
      };
    },
  }),

  handle(settlementCalls.audit, {
    title: '审核入驻申请',
    access: 'settlements.review',
    input: settlementAuditSchema,
    async run(context, { id, auditState, auditOpinion }) {
      const row = await settlementById(context.db, id);
      const review = await decide(
        context,
        {
          subject: 'settlement',
          record: row,
          kind: '入驻申请',
          title: row.name,
          tell: [row.applicantId],
          link: '/myApplications',
        },
        auditState,
        auditOpinion,
      );
      const companyId = auditState === 1 ? await settle(context, row) : null;
      await context.db
        .updateTable('settlements')
        .set({ ...review, companyId })
        .where('id', '=', id)
        .execute();
    },
  }),
];

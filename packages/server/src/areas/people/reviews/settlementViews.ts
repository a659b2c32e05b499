import {
  floorName,
  fromFen,
  type SettlementFacts,
  type WireSettlement,
} from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { rowById } from '../../../platform/backend/refusal.ts';
import type { Db } from '../../../platform/db/store.ts';
import { storedFiles } from '../../../platform/files/attachments.ts';
import { placeIdsOf } from '../companies/rooms.ts';
import { roomsWanted, type WantedRoom } from './settle.ts';
import type { SettlementRow } from './tables.ts';
import { historyOf, settlementKind } from './versions.ts';

export const settlementById = (db: Db, id: string): Promise<SettlementRow> =>
  rowById(db.selectFrom('settlements').selectAll(), id, '入驻申请');

/** `rooms` may hold those of other applications too. */
export const settlementToWire = (row: SettlementRow, rooms: WantedRoom[]): WireSettlement => ({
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
  settled_number: rooms
    .filter(({ settlementId }) => settlementId === row.id)
    .map((room) => [...placeIdsOf(room), room.id].join(','))
    .join('/'),
  corporate_service_personnel: row.corporateServicePersonnel,
  logo: row.logo,
  create_time: row.createdAt,
  audit_state: row.reviewState,
  audit_opinion: row.reviewNote,
});

export async function settlementDetail(
  context: Pick<Context, 'db' | 'now'>,
  row: SettlementRow,
  warnings: string[] = [],
): Promise<WireSettlement & SettlementFacts> {
  const { db } = context;
  const rooms = await roomsWanted(context, [row.id]);
  const [logoFile = null] = await storedFiles(db, row.logo ? [row.logo] : []);
  return {
    ...settlementToWire(row, rooms),
    ...(await historyOf(db, settlementKind, row)),
    areaName: row.areaName,
    rooms: rooms.map(({ id, building, floor, number }) => ({
      id,
      name: `${building} ${floorName(floor)} ${number}`,
    })),
    logoFile,
    warnings,
  };
}

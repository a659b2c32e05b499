import {
  addDays,
  controlClassesOf,
  formatInstant,
  gateDirectionLabels,
  gateHistoryCalls as calls,
  gateRecordStatus,
  passGoodsText,
  passTypes,
  startOfParkDay,
  transferTypeLabel,
  type GateDirection,
  type GateHistoryExport,
  type GateHistoryFilters,
  type GatePass,
  type GateRecord,
  type Instant,
  type PassType,
} from '@biopark/domain/internal';
import { gateHistoryExportSchema, gateHistoryQuerySchema } from '@biopark/domain/internal/schemas';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { contains, mentions, newestBatches } from '../../../platform/db/queries.ts';
import { exportColumn } from '../../../platform/imports/exportColumn.ts';
import { exportFile } from '../../../platform/imports/sheetFiles.ts';
import { listPasses, passesMatching, toPasses } from './passQueries.ts';
import { passageSorts } from './passSorts.ts';

/** Verifier and days must fit the same passage, be it the entry or the exit. */
function historyMatching(
  context: Context,
  { verifyName, startDate, endDate, ...filters }: GateHistoryFilters & Partial<GateHistoryExport>,
) {
  const verified = passesMatching(context, filters).where('firstVerifiedAt', 'is not', null);
  let passages = context.db.selectFrom('verifications').select('passId');
  if (verifyName) {
    const namedToday = context.db
      .selectFrom('users')
      .select('id')
      .where(contains('realnameKey', verifyName));
    passages = passages.where((eb) =>
      eb.or([mentions(['guardName'], verifyName), eb('guardId', 'in', namedToday)]),
    );
  }
  if (startDate && endDate)
    passages = passages
      .where('verifiedAt', '>=', startOfParkDay(startDate))
      .where('verifiedAt', '<', startOfParkDay(addDays(endDate, 1)));
  return verifyName || startDate ? verified.where('id', 'in', passages) : verified;
}

const transferTime = ({ verifyHistory }: GatePass) => verifyHistory.at(-1)?.verifyTime;

const ownFields: Record<PassType, (pass: GatePass) => Partial<GateRecord>> = {
  wf: (pass) => ({
    transferType: pass.transferType,
    contactsName: pass.contacts,
    tel: pass.tel,
    actualTransferTime: transferTime(pass),
  }),
  wh: ({ validFrom, validUntil, contacts, tel }) => ({
    contactsName: contacts,
    appointmentTime: validFrom,
    appointmentEndTime: validUntil,
    driverTel: tel,
  }),
  wht: ({ passNumber, contacts, tel, things }) => ({
    contactsName: contacts,
    orderNumber: passNumber,
    consigneeTel: tel,
    things,
  }),
  cmt: ({ contacts, tel, plateNumber, validFrom }) => ({
    holderName: contacts,
    holderTel: tel,
    transportLicensePlate: plateNumber,
    estimatedDepartureTime: validFrom,
  }),
};

function toRecord(pass: GatePass): GateRecord {
  const { id, passNumber, formType, companyName, area, plateNumber, verifyHistory } = pass;
  const common = { id, passNumber, formType, companyName, area, plateNumber, verifyHistory };
  return { ...common, verifyChoice: pass.state === 'inside' ? 1 : 2, ...ownFields[formType](pass) };
}

type SheetColumn = [header: string, width: number, cell: (pass: GatePass) => string | null];

const timeCell = (instant: Instant | undefined) => (instant ? formatInstant(instant) : null);

function passageColumns(direction: GateDirection): SheetColumn[] {
  const label = gateDirectionLabels[direction];
  const of = (pass: GatePass) => pass.verifyHistory.find((one) => one.direction === direction);
  return [
    [`${label}时间`, 18, (pass) => timeCell(of(pass)?.verifyTime)],
    [`${label}核验人`, 12, (pass) => of(pass)?.verifyName ?? null],
    [`${label}岗亭`, 12, (pass) => of(pass)?.fenceName ?? null],
  ];
}

function sheetColumns(formType: PassType): SheetColumn[] {
  const { person, goods } = passTypes[formType];
  const transfer: SheetColumn = ['转运方式', 12, (pass) => transferTypeLabel(pass.transferType)];
  const closing: Partial<Record<PassType, SheetColumn[]>> = {
    wf: [['转运时间', 18, (pass) => timeCell(transferTime(pass))]],
    wht: [['管制类别', 16, (pass) => controlClassesOf(pass.things).join('、')]],
  };
  return [
    ['通行证号', 12, (pass) => pass.passNumber],
    ['企业名称', 36, (pass) => pass.companyName],
    ['区域', 12, (pass) => pass.area],
    ...(formType === 'wf' ? [transfer] : []),
    ['车牌号', 12, (pass) => pass.plateNumber],
    [person, 12, (pass) => pass.contacts],
    [`${person}电话`, 16, (pass) => pass.tel],
    [goods, 40, passGoodsText],
    ['通行开始时间', 18, (pass) => formatInstant(pass.validFrom)],
    ['通行结束时间', 18, (pass) => formatInstant(pass.validUntil)],
    ['状态', 10, (pass) => gateRecordStatus(toRecord(pass))],
    ...(formType === 'cmt' ? [] : passageColumns('in')),
    ...passageColumns('out'),
    ...(closing[formType] ?? []),
  ];
}

export const historyHandlers = [
  handle(calls.list, {
    title: '核验记录列表',
    sorts: [passageSorts],
    access: 'passes.review',
    input: gateHistoryQuerySchema,
    async run(context, { pageNumber, pageSize, verifyDate, ...filters }) {
      const query = historyMatching(context, {
        ...filters,
        startDate: verifyDate,
        endDate: verifyDate,
      })
        .orderBy('firstVerifiedAt', 'desc')
        .orderBy('id', 'desc');
      const { list, total } = await listPasses(context, query, {
        ...filters,
        pageNum: pageNumber,
        pageSize,
      });
      return { list: list.map(toRecord), total };
    },
  }),

  handle(calls.export, {
    title: '导出核验记录',
    sortedLike: calls.list,
    streams: true,
    access: 'passes.review',
    input: gateHistoryExportSchema,
    run(context, filters) {
      const columns = sheetColumns(filters.formType);
      async function* records() {
        for await (const batch of newestBatches(historyMatching(context, filters), filters))
          yield* await toPasses(context, batch);
      }
      return exportFile(context, {
        title: `${passTypes[filters.formType].label}核验记录`,
        columns: Object.fromEntries(
          columns.map(([header, width]) => [header, exportColumn(header, 'text', width)]),
        ),
        records: records(),
        toCells: (pass) =>
          Object.fromEntries(columns.map(([header, , cell]) => [header, cell(pass)])),
      });
    },
  }),
];

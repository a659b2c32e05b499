import {
  hazardStateLabels,
  MAX_HAZARD_TEXT_LENGTH,
  parkDate,
  type CalendarDate,
  type CorrectState,
  type HazardType,
  type Reading,
} from '@biopark/domain/internal';
import { inspectionPhoneSchema } from '@biopark/domain/internal/schemas';
import type { WorkContext } from '../../../platform/backend/context.ts';
import {
  choiceCell,
  companyCell,
  dateCell,
  textCell,
} from '../../../platform/imports/cellTypes.ts';
import { optional, required, type ValuesOf } from '../../../platform/imports/columns.ts';
import { companyFinder } from '../../../platform/imports/companyFinder.ts';
import { refined } from '../../../platform/imports/refined.ts';
import type { NamedInspection } from './safetyQueries.ts';
import type { HazardRow } from './tables.ts';

const proseCell = { ...textCell(MAX_HAZARD_TEXT_LENGTH), width: 36 };

const phoneCell = refined(
  { ...textCell(50), width: 16, hint: '手机号或座机号' },
  (text): Reading<string> =>
    inspectionPhoneSchema.isValidSync(text)
      ? { value: inspectionPhoneSchema.cast(text) ?? text }
      : { problem: '不是手机号或座机号' },
  String,
);

const pastDateCell = (today: CalendarDate) =>
  refined(
    dateCell,
    (value): Reading<CalendarDate> => (value > today ? { problem: '晚于今天' } : { value }),
    String,
  );

const typeCell = choiceCell<HazardType>({
  安全管理资料: ['安全管理文件', '安全管理档案', '安全资料', '管理资料', '资料'],
  用电安全: ['电气安全', '电器安全', '用电', '电气'],
  设施设备: ['设备设施', '设施与设备', '设施及设备', '设备', '设施'],
  特种设备: ['特种设备安全'],
  危化品储存及使用: [
    '危化品储存与使用',
    '危化品储存和使用',
    '危化品存储及使用',
    '危化品存储与使用',
    '危险化学品储存及使用',
    '危险化学品储存与使用',
    '危险化学品',
    '危化品',
  ],
  消防安全: ['消防'],
  作业场所及管理: ['作业场所与管理', '作业场所和管理', '工作场所及管理', '作业场所', '现场管理'],
  其他: ['其它'],
});

type SheetState = CorrectState | '待复查' | '已退回';

/** Only a company's proof leads to 待复查 and 已退回, so a sheet cannot set them. */
export const settableState = (state: SheetState): CorrectState =>
  state === '待复查' || state === '已退回' ? '未整改' : state;

const stateChoice = choiceCell<SheetState>({
  未整改: ['待整改', '整改中', '未完成', '否', '×'],
  已整改: ['整改完成', '已完成', '完成', '已闭环', '是', '✓', '√'],
  无问题: ['无隐患', '未发现问题', '未发现隐患', '合格'],
  待复查: [],
  已退回: [],
});

const stateCell = { ...stateChoice, show: settableState };

export const safetyColumns = async ({ db, now }: WorkContext) => ({
  companyName: required('企业名称', companyCell(await companyFinder(db)), [
    '公司名称',
    '单位名称',
    '受检单位',
    '受检企业',
    '被检查单位',
    '企业',
  ]),
  checkTime: required('检查日期', pastDateCell(parkDate(now)), ['检查时间', '排查日期', '日期']),
  contactName: optional('联系人', textCell(50), ['企业联系人', '安全负责人', '负责人']),
  contactTel: optional('联系电话', phoneCell, ['联系方式', '电话', '手机号']),
  dangerDesc: optional(
    '隐患问题',
    { ...proseCell, hint: '每行一项隐患；没有发现隐患时留空，整改状态填“无问题”' },
    ['隐患描述', '隐患内容', '存在问题', '问题描述', '安全隐患', '隐患'],
  ),
  dangerType: optional('隐患类型', { ...typeCell, width: 18 }, ['隐患类别', '问题类型']),
  correctDeadline: optional('整改期限', dateCell, ['整改时限', '整改截止日期', '限期整改日期']),
  correctState: optional('整改状态', stateCell, ['整改情况', '是否整改', '状态']),
  advice: optional('整改建议', proseCell, ['整改意见', '整改要求']),
  howToDo: optional('整改措施', proseCell, ['整改方式', '整改方法']),
  remarks: optional('备注', proseCell),
});

export type SafetyValues = ValuesOf<Awaited<ReturnType<typeof safetyColumns>>>;

/** One row of a sheet: a hazard, or an inspection that found none. */
export const safetyCells = (inspection: NamedInspection, hazard: HazardRow | undefined) => ({
  companyName: inspection.companyName,
  checkTime: inspection.checkDate,
  contactName: inspection.contactName,
  contactTel: inspection.contactTel,
  dangerDesc: hazard?.description ?? null,
  dangerType: hazard?.type ?? null,
  correctDeadline: hazard?.deadline ?? null,
  correctState: hazardStateLabels[hazard?.state ?? 'clear'],
  advice: hazard?.advice ?? null,
  howToDo: hazard?.howToDo ?? null,
  remarks: inspection.remarks,
});

/** Typed text as a sheet's cell gives it back, line breaks gone, so that an export compares equal. */
export const asReadBack = (text: string | null): string | null =>
  text && (proseCell.read(text, 0).value ?? text);

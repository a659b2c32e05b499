import { MAX_ROOMS_AT_ONCE, type Reading } from '@biopark/domain/internal';
import { companyEntrySchema } from '@biopark/domain/internal/schemas';
import type { Schema } from 'yup';
import type { WorkContext } from '../../../platform/backend/context.ts';
import {
  roomFinder,
  type NamedRoom,
  type RoomFinder,
} from '../../../platform/directory/roomFinder.ts';
import { textCell } from '../../../platform/imports/cellTypes.ts';
import { optional, required, type ValuesOf } from '../../../platform/imports/columns.ts';
import { companyFinder } from '../../../platform/imports/companyFinder.ts';
import { refined } from '../../../platform/imports/refined.ts';
import { ruledCell } from '../../../platform/imports/ruledCell.ts';

export const COMPANY_NAME_HEADERS = [
  '公司名称',
  '单位名称',
  '企业全称',
  '公司全称',
  '租户名称',
  '客户名称',
  '入驻企业',
  '企业',
  '公司',
];

/** Holds a cell to the rule that the register's form has for it. */
const fieldCell = (field: keyof typeof companyEntrySchema.fields, width: number, hint?: string) =>
  ruledCell({ ...textCell(300), width, hint }, companyEntrySchema.fields[field] as Schema<string>);

export const roomLabel = ({ building, number }: Pick<NamedRoom, 'building' | 'number'>) =>
  `${building} ${number}`;

const roomsCell = (find: RoomFinder) =>
  refined(
    { ...textCell(4000), width: 30, hint: '已登记的房间，如 1号楼101；多个用顿号隔开' },
    (text): Reading<NamedRoom[]> => {
      const { rooms, problem } = find(text);
      if (!rooms) return { problem: `有误：${problem}` };
      return rooms.length > MAX_ROOMS_AT_ONCE
        ? { problem: `超过 ${MAX_ROOMS_AT_ONCE} 个房间` }
        : { value: rooms };
    },
    (rooms) => rooms.map(roomLabel).join('、'),
  );

export async function companyColumns({ db }: WorkContext) {
  const find = await companyFinder(db);
  // A former name stands for the company that had it.
  const nameCell = refined(
    fieldCell('name', 36, '营业执照上的全称'),
    (name): Reading<string> => ({ value: find(name)?.name ?? name }),
    String,
  );
  return {
    name: required('企业名称', nameCell, COMPANY_NAME_HEADERS),
    creditCode: optional(
      '统一社会信用代码',
      fieldCell('creditCode', 24, '18 位，请把该列设为文本'),
      [
        '社会信用代码',
        '信用代码',
        '统一信用代码',
        '社会统一信用代码',
        '統一社會信用代碼',
        '纳税人识别号',
        '税号',
      ],
    ),
    contactName: required('联系人', fieldCell('contactName', 12), [
      '企业联系人',
      '联系人姓名',
      '对接人',
      '负责人',
    ]),
    contactTel: required('联系电话', fieldCell('contactTel', 16, '手机号或座机号'), [
      '联系人电话',
      '联系人手机',
      '联系方式',
      '电话',
      '电话号码',
      '手机',
      '手机号',
      '手机号码',
    ]),
    rooms: optional('房间', roomsCell(await roomFinder(db)), [
      '房间号',
      '房号',
      '所在房间',
      '入驻房间',
      '租赁房间',
      '使用房间',
    ]),
    legalRepresentative: optional('法定代表人', fieldCell('legalRepresentative', 12), [
      '法人',
      '法人代表',
      '企业法人',
    ]),
    registerAddr: optional('注册地址', fieldCell('registerAddr', 36), ['注册地', '住所']),
  };
}

export type CompanyValues = ValuesOf<Awaited<ReturnType<typeof companyColumns>>>;

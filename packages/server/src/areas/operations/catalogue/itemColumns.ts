import {
  catalogueTagLabels,
  countCharacters,
  EQUIPMENT_TAG,
  matchKey,
  MAX_CATALOGUE_DETAIL,
  SERVICE_TAGS,
  type CatalogueTag,
  type Company,
  type Reading,
} from '@biopark/domain/internal';
import { catalogueDraftSchemas } from '@biopark/domain/internal/schemas';
import type { Schema } from 'yup';
import type { WorkContext } from '../../../platform/backend/context.ts';
import type { Db } from '../../../platform/db/store.ts';
import {
  amountCell,
  choiceCell,
  companyCell,
  textCell,
} from '../../../platform/imports/cellTypes.ts';
import { optional, required, type CellType } from '../../../platform/imports/columns.ts';
import { companyFinder } from '../../../platform/imports/companyFinder.ts';
import { refined } from '../../../platform/imports/refined.ts';
import { ruledCell } from '../../../platform/imports/ruledCell.ts';
import { textOf } from '../../../platform/sheets/workbook.ts';
import type { TypeRow } from './tables.ts';
import { liveTypes } from './typeHandlers.ts';

const text = (maxLength: number, width: number) => ({ ...textCell(maxLength), width });

const fieldCell = <Value>(
  field: 'contactNum' | 'mainFunc',
  width: number,
  show: (value: Value) => string,
) =>
  ruledCell(
    text(300, width),
    catalogueDraftSchemas.device.fields[field] as unknown as Schema<Value>,
    show,
  );

/** Keeps its line breaks. */
const detailCell: CellType<string> = {
  ...text(MAX_CATALOGUE_DETAIL, 50),
  read(cell) {
    const value = textOf(cell).replace(/\r\n?/g, '\n').trim();
    return countCharacters(value) > MAX_CATALOGUE_DETAIL
      ? { problem: `超过 ${MAX_CATALOGUE_DETAIL} 个字` }
      : { value };
  },
};

/** Gives every category of the name, since two branches may each have one. */
const typeCell = (types: TypeRow[]) =>
  refined(
    { ...text(50, 18), hint: `可填：${[...new Set(types.map(({ name }) => name))].join('、')}` },
    (name): Reading<TypeRow[]> => {
      const value = types.filter((type) => matchKey(type.name) === matchKey(name));
      return value.length > 0 ? { value } : { problem: '不是已有的分类，请先在“分类管理”中添加' };
    },
    ([type]) => type?.name ?? '',
  );

const tagCell = refined(
  choiceCell<string>(Object.fromEntries(SERVICE_TAGS.map((tag) => [catalogueTagLabels[tag], []]))),
  (label): Reading<CatalogueTag> => ({
    value: SERVICE_TAGS.find((tag) => catalogueTagLabels[tag] === label) ?? 1,
  }),
  (tag) => catalogueTagLabels[tag],
);

/** Each company says whether it has left, since the items of one that has cannot be on the shelf. */
async function ownerCell(db: Db): Promise<CellType<Company & { movedOut?: boolean }>> {
  const departed = await db
    .selectFrom('companies')
    .select('id')
    .where('movedOutOn', 'is not', null)
    .execute();
  return refined(
    companyCell(await companyFinder(db)),
    (company) => ({
      value: { ...company, movedOut: departed.some(({ id }) => id === company.id) },
    }),
    ({ name }) => name,
  );
}

const sharedColumns = async ({ db }: WorkContext) => ({
  company: required('所属企业', await ownerCell(db), [
    '所属公司',
    '所属单位',
    '所属机构',
    '企业名称',
    '公司名称',
  ]),
  contactName: required('联系人', text(50, 12), ['申请人', '负责人']),
  contactNum: required('联系电话', fieldCell<string>('contactNum', 16, String), [
    '电话',
    '手机号',
    '联系方式',
  ]),
  detail: optional('详情', detailCell, ['详情描述', '详细介绍', '简介', '说明']),
  shelf: optional(
    '上架状态',
    choiceCell({ 上架: ['已上架', '是', '1'], 下架: ['已下架', '未上架', '否', '0'] }),
    ['状态', '是否上架'],
  ),
});

export async function deviceColumns(context: WorkContext) {
  const types = await liveTypes(context.db).where('tag', '=', EQUIPMENT_TAG).execute();
  const tags = fieldCell<string[]>('mainFunc', 30, (list) => list.join(','));
  return {
    name: required('设备名称', text(50, 28), ['名称', '仪器名称', '设备']),
    num: required('型号', text(50, 18), ['设备型号', '规格型号', '仪器型号']),
    type: required('设备类型', typeCell(types), ['类型', '设备分类', '分类']),
    buildCompany: required('生产厂家', text(50, 18), ['厂家', '制造商', '生产厂商', '品牌']),
    mainFunc: required('主要功能', { ...tags, hint: '多项用逗号隔开' }, ['功能', '用途']),
    address: required('存放地址', text(100, 24), ['存放地点', '存放位置', '地址']),
    price: required('使用价格', amountCell, ['价格', '收费标准', '单价']),
    ...(await sharedColumns(context)),
  };
}

export async function serviceColumns(context: WorkContext) {
  const types = await liveTypes(context.db).where('tag', '<>', EQUIPMENT_TAG).execute();
  return {
    name: required('服务名称', text(50, 28), ['名称', '服务项目', '服务']),
    tag: required('服务类别', tagCell, ['类别']),
    major: required('服务大类', typeCell(types.filter((type) => !type.parentId)), [
      '大类',
      '一级分类',
    ]),
    type: required('服务小类', typeCell(types.filter((type) => type.parentId)), [
      '小类',
      '二级分类',
    ]),
    price: required('价格', amountCell, ['服务价格', '收费标准', '单价']),
    ...(await sharedColumns(context)),
  };
}

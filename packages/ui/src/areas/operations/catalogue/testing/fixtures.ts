import type { CatalogueItem, CatalogueTag, CatalogueType } from '@biopark/domain/internal';
import { booking } from '../../../../patterns/bookings/testing/fixtures.ts';
import { storedFiles } from '../../../../testing/fixtures.ts';

const type = (name: string, tag: CatalogueTag, minors: string[] = []): CatalogueType => ({
  id: name,
  version: 1,
  name,
  tag,
  subTypes: minors.map((minor) => type(minor, tag)),
});

export const deviceTypes = [type('分析仪器', 4), type('细胞与分子', 4)];
export const serviceTypes = [
  type('药物发现', 1, ['化合物合成', '活性筛选']),
  type('临床前研究', 1, ['安全性评价']),
  type('知识产权', 3, ['专利代理']),
];

const item = (name: string, changes: Partial<CatalogueItem>): CatalogueItem => ({
  id: name,
  version: 3,
  mark: 'device',
  name,
  price: '180.00',
  companyId: 'company-1',
  belongCompany: '岷澜医药（成都）有限公司',
  contactName: '王小明',
  contactNum: '13800000000',
  detail: '请自备样品。',
  img: storedFiles.slice(0, 1),
  available: true,
  imported: false,
  ...changes,
});

const deviceFacts = {
  mark: 'device' as const,
  num: 'LC-2600',
  buildCompany: '锦仪科学',
  mainFunc: ['含量测定', '杂质分析'],
  address: 'A1-0101 仪器室',
};
const device = { ...deviceFacts, typeId: '分析仪器', typeName: '分析仪器' };

export const devices = [
  item('高效液相色谱仪', device),
  item('液质联用仪', { ...device, available: false, imported: true, img: [] }),
];

export const services = [
  item('小分子定制合成', {
    mark: 'service',
    price: '8000.00',
    tag: 1,
    mainTypeId: '药物发现',
    mainTypeName: '药物发现',
    subTypeId: '化合物合成',
    subTypeName: '化合物合成',
  }),
];

export const orders = ([0, 1, 2, 3] as const).map((status) =>
  booking(status, {
    ...deviceFacts,
    title: '高效液相色谱仪',
    ownerCompany: '成都BioNexa细胞工程有限公司',
    price: '180.00',
  }),
);

import type { Chemical, GateDirection, GatePass, GateVerification } from '@biopark/domain/internal';
import { COMPANIES, LONG_COMPANY } from '../../../../testing/fixtures.ts';

export const chemicals: Chemical[] = [
  {
    id: 'acid',
    name: '硫酸',
    specification: '500mL/瓶',
    category: '易制毒',
    casNumber: '7664-93-9',
    available: 1,
    version: 1,
  },
  {
    id: 'ethanol',
    name: '无水乙醇',
    specification: '2.5L/瓶',
    category: '一般危化品',
    available: 0,
    version: 3,
  },
];

export const passage = (direction: GateDirection): GateVerification => ({
  direction,
  verifyTime: direction === 'in' ? '2026-03-18T01:10:00.000Z' : '2026-03-18T01:50:00.000Z',
  verifyName: '刘大勇',
  area: 'A1栋',
  fenceName: '东门',
  verifyImg: direction,
  photos: [{ id: direction, name: `${direction === 'in' ? '入园' : '出园'}.png`, size: 2048 }],
});

const passOf = (id: string, changes: Partial<GatePass> = {}): GatePass => ({
  id,
  passNumber: `26031800${id}`,
  formType: 'wh',
  companyId: 'company-0',
  companyName: COMPANIES[0] ?? '',
  area: 'A1栋',
  contacts: '王浩然',
  tel: '13800000001',
  plateNumber: `川AD1234${id}`,
  validFrom: '2026-03-18T01:00:00.000Z',
  validUntil: '2026-03-18T10:00:00.000Z',
  goods: '液氮 4 罐',
  things: [],
  transferType: null,
  state: 'approved',
  rejectionReasons: null,
  refusal: null,
  createTime: '2026-03-17T06:00:00.000Z',
  verifyHistory: [],
  ...changes,
});

export const delivery = passOf('1', {
  formType: 'wht',
  goods: null,
  things: [
    {
      thingsDetail: { id: 'acid', name: '硫酸' },
      thingsSpecification: '500mL/瓶',
      thingsNum: 6,
      category: '易制毒',
    },
  ],
});

export const passes: GatePass[] = [
  delivery,
  passOf('2', {
    state: 'inside',
    companyName: LONG_COMPANY,
    refusal: '物品与清单不符',
    verifyHistory: [passage('in')],
  }),
  passOf('3', {
    state: 'done',
    formType: 'cmt',
    plateNumber: null,
    verifyHistory: [passage('out')],
  }),
  passOf('4', { state: 'pending', formType: 'wf', transferType: 1 }),
  passOf('5', { state: 'rejected', rejectionReasons: '请补充罐体数量' }),
];

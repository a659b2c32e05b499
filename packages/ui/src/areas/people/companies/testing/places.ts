import type { AreaNode, BuildingNode, CompanyProfile } from '@biopark/domain/internal';

const area = (id: string, areaname: string, ...children: AreaNode[]) => ({
  id,
  areaname,
  children,
});

export const areas: AreaNode[] = [
  area('110000', '北京市', area('99999', '北京市', area('110108', '海淀区'))),
  area(
    '440000',
    '广东省',
    area('440100', '广州市', area('440112', '黄埔区')),
    area('441900', '东莞市'),
  ),
];

export const buildings: BuildingNode[] = ['A1', 'B1'].map((block) => ({
  id: block,
  name: `${block}栋`,
  children: [1, 2].map((floor) => ({
    id: `${block}:${floor}`,
    name: `${floor}层`,
    children: [1, 2, 3].map((room) => {
      const number = `${block}-0${floor}0${room}`;
      return { id: number, name: number, taken: room === 1 };
    }),
  })),
}));

export const companyProfile = (
  name: string,
  changes?: Partial<CompanyProfile>,
): CompanyProfile => ({
  id: name,
  version: 1,
  name,
  creditCode: '91350100M000100Y43',
  legalRepresentative: '罗若琳',
  registerAddr: '科园南路88号',
  contactName: '唐子墨',
  contactTel: '13800000011',
  serviceOfficer: null,
  source: null,
  outside: false,
  stewards: ['赵建国'],
  rooms: [{ id: 'A1-0101', number: 'A1-0101' }],
  createTime: '2025-03-17T01:30:00.000Z',
  movedOutOn: null,
  formerNames: [],
  superAdmins: ['唐子墨'],
  debt: { bills: 3, amount: '18640.50' },
  timeline: [{ at: '2025-03-17T01:30:00.000Z', actor: '林晓雯', action: '登记企业', note: null }],
  ...changes,
});

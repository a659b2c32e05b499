import type {
  AreaNode,
  BuildingNode,
  CompanyProfile,
  MappedRoom,
  ParkRooms,
  RoomLease,
} from '@biopark/domain/internal';
import { COMPANIES } from '../../../../testing/fixtures.ts';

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

const lease = (serial: number, name: string, startDate: string, endDate: string): RoomLease => ({
  id: String(serial),
  contractNo: `HT2025${String(serial).padStart(4, '0')}`,
  company: { id: name, name },
  startDate,
  endDate,
});

/** Of every eight rooms, one is vacant, one leased from a later day, one ending and one only allocated. */
function mappedRoom(serial: number, floor: number, door: number): MappedRoom {
  const name = COMPANIES[Math.floor(serial / 2) % COMPANIES.length] ?? '';
  const kind = serial % 8;
  return {
    id: String(serial),
    floor,
    number: String(floor * 100 + door),
    area: `${80 + door * 20}.50`,
    company: kind === 3 || kind === 6 ? null : { id: name, name },
    lease: [3, 5, 6].includes(kind)
      ? null
      : lease(serial, name, '2025-05-01', kind === 1 ? '2026-04-30' : '2027-04-30'),
    nextLease: kind === 6 ? lease(serial, name, '2026-05-01', '2028-04-30') : null,
  };
}

export const parkRooms = (count: number, floors: number, doors: number): ParkRooms => ({
  today: '2026-03-18',
  buildings: Array.from({ length: count }, (_, block) => ({
    id: String(block),
    region: block % 2 ? '西区' : '东区',
    name: `${block + 1}号楼`,
    rooms: Array.from({ length: floors * doors }, (_room, index) =>
      mappedRoom(
        block * floors * doors + index,
        Math.floor(index / doors) + 1,
        (index % doors) + 1,
      ),
    ),
  })),
});

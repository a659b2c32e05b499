/** The family's name in paths and on the command line. */
export const BILL_FAMILIES = [
  'water',
  'wattage',
  'propertyManage',
  'ground',
  'meetingRoom',
  'device',
  'rent',
] as const;

export type BillFamily = (typeof BILL_FAMILIES)[number];

/** The field that says what is billed. Each family has one of them. */
export type BillItemKey = 'roomNum' | 'carrier' | 'roomName' | 'leaseDeviceName';

export interface BillFamilyInfo {
  /** Such as 水费. */
  label: string;
  itemKey: BillItemKey;
  itemLabel: string;
  /** Only metered families have one. */
  usageUnit?: string;
  hasRegion?: true;
}

const ofRoom = { itemKey: 'roomNum', itemLabel: '房间号', hasRegion: true } as const;
const ofCarrier = { itemKey: 'carrier', itemLabel: '载体' } as const;

export const billFamilies: Record<BillFamily, BillFamilyInfo> = {
  water: { label: '水费', ...ofRoom, usageUnit: '吨' },
  wattage: { label: '电费', ...ofRoom, usageUnit: '度' },
  propertyManage: { label: '物业费', ...ofRoom },
  ground: { label: '场地服务费', ...ofCarrier },
  meetingRoom: { label: '会议室', itemKey: 'roomName', itemLabel: '会议室名称' },
  device: { label: '设备租赁', itemKey: 'leaseDeviceName', itemLabel: '租赁设备' },
  rent: { label: '租金', ...ofCarrier },
};

export const USAGE_DECIMALS = 4;
/** Of a room, carrier, device, bill number and the like. */
export const MAX_BILL_NAME_LENGTH = 50;
export const MAX_BILL_NOTE_LENGTH = 160;

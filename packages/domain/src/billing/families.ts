export interface BillFamilyInfo {
  /** Such as 水费. */
  label: string;
  usageUnit: string;
}

const familyTable = {
  water: { label: '水费', usageUnit: '吨' },
} as const satisfies Record<string, BillFamilyInfo>;

/** The family's name in paths and on the command line. */
export type BillFamily = keyof typeof familyTable;

export const billFamilies: Record<BillFamily, BillFamilyInfo> = familyTable;

export const BILL_FAMILIES = Object.keys(familyTable) as readonly BillFamily[];

export const USAGE_DECIMALS = 4;
export const MAX_ROOM_LENGTH = 50;

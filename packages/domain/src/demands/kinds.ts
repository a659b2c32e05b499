export interface DemandKindInfo {
  /** Completes 新增…需求. */
  label: string;
  /** The app's path of its list. */
  screen: string;
  /** Staff approve or reject it, where other kinds are simply accepted. */
  reviewed?: true;
}

// The key is also the first segment of the kind's calls.
const kindTable = {
  equipment: { label: '设备服务', screen: 'DeviceService' },
  sharingCenter: { label: '共享服务', screen: 'EnjoyCenter' },
  supplyChain: { label: '供应链服务', screen: 'SupplyChainService' },
  property: { label: '物业服务', screen: 'PropertyService', reviewed: true },
  bioWork: { label: 'Bio-Work', screen: 'BioWork' },
  bioService: { label: 'Bio-Service', screen: 'BioService' },
} satisfies Record<string, DemandKindInfo>;

export type DemandKind = keyof typeof kindTable;

export const demandKinds: Record<DemandKind, DemandKindInfo> = kindTable;

export const DEMAND_KINDS = Object.keys(kindTable) as DemandKind[];

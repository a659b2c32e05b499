export interface DemandKindInfo {
  /** Completes 新增…需求. */
  label: string;
  /** The app's path of its list. */
  screen: string;
  /** Staff approve or reject it, where other kinds are accepted or declined. */
  reviewed?: true;
  /** The park never declines it. */
  assured?: true;
}

// The key is also the first segment of the kind's calls. The route table loads this on every page,
// so longer words about a kind belong in `kindGuides.ts`.
const kindTable = {
  equipment: { label: '设备服务', screen: 'DeviceService', assured: true },
  sharingCenter: { label: '共享服务', screen: 'EnjoyCenter', assured: true },
  supplyChain: { label: '供应链服务', screen: 'SupplyChainService', assured: true },
  property: { label: '物业服务', screen: 'PropertyService', reviewed: true },
  bioWork: { label: 'Bio-Work', screen: 'BioWork', assured: true },
  bioService: { label: 'Bio-Service', screen: 'BioService', assured: true },
  industryCommerce: { label: '工商服务', screen: 'List/BusinessList' },
  knowledge: { label: '知识产权', screen: 'List/KnowledgeList' },
  safeEnvironment: { label: '安全环保', screen: 'List/SafeList' },
  law: { label: '法律服务', screen: 'List/LawList' },
  declarationPlan: { label: '政策申报', screen: 'List/PolicyList' },
  financeTax: { label: '财税服务', screen: 'List/FinanceList' },
  technology: { label: '技术服务', screen: 'technology' },
  insurance: { label: '保险服务', screen: 'insureDemand' },
  medicineEquipment: { label: '药械注册', screen: 'List/MedicineList' },
  decoration: { label: '装修服务', screen: 'List/DecorationList', reviewed: true },
  administrative: { label: '行政服务', screen: 'List/AdministrativeList' },
  push: { label: '宣传推送', screen: 'List/PushList' },
  specialService: { label: '特色服务', screen: 'List/SpecialList' },
  extendedService: { label: '延伸服务', screen: 'List/ExtendedList' },
  generalService: { label: '综合服务', screen: 'List/GeneralList' },
} satisfies Record<string, DemandKindInfo>;

export type DemandKind = keyof typeof kindTable;

export const demandKinds: Record<DemandKind, DemandKindInfo> = kindTable;

export const DEMAND_KINDS = Object.keys(kindTable) as DemandKind[];

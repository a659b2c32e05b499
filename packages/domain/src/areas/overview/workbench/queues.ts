import type { Instant } from '../../../core/calendar/dates.ts';
import type { Paging } from '../../../core/wire/page.ts';

export const queueLabels = {
  settlements: '待审核入驻申请',
  providers: '待审核服务商申请',
  registrations: '待审核用户注册',
  visits: '待审核参观预约',
  labs: '待审核实验室预约',
  activities: '待审核活动',
  demands: '待办理服务需求',
  suggestions: '待回复意见与投诉',
  serviceSuggestions: '待处理服务建议',
  contracts: '待审核合同',
  leaseChanges: '待审核合同变更',
  endingLeases: '即将到期合同',
  leaseSettlements: '待退租结算',
  overdueBills: '逾期账单',
  unclaimedLines: '待认领银行流水',
  myUnpaidBills: '待缴账单',
  passes: '待审核通行申请',
  hazardProofs: '待复查隐患',
  overdueHazards: '逾期未整改隐患',
  myHazards: '待整改隐患',
  equipmentOrders: '待处理设备预约',
  serviceOrders: '待处理服务预约',
  reservations: '待审核会议室预约',
  meetingsToEnd: '待结算会议',
  firstReviews: '待初审贷款申请',
  bankReviews: '待复审贷款申请',
  myLoanSupplements: '待补充贷款资料',
  financeDemands: '待对接融资需求',
  pitches: '待审核路演项目',
  industrialApplications: '待处理产业申报',
  incubations: '待处理孵化申请',
  myGradings: '待评分项目',
  jobPosts: '待审核招聘与企业介绍',
  followUps: '待跟进走访',
  riskAlerts: '待确认风险预警',
} as const;

/** A kind of record that waits for somebody. */
export type Queue = keyof typeof queueLabels;

/** Holds only the queues that the user may see. */
export type PendingCounts = Partial<Record<Queue, number>>;

/** One record that waits for the user. */
export interface WorkItem {
  /** Unique across the queues. */
  id: string;
  queue: Queue;
  recordId: string;
  what: string;
  /** The company or person that it concerns. */
  who: string;
  /** Since when it has waited. */
  since: Instant;
  /** The app's path of the record, where that is not the queue's own screen. */
  link?: string;
}

export interface WorkQuery extends Partial<Paging> {
  /** The queues to count and list. @default all that the user may see */
  among?: Queue[];
  /** Lists only this one. */
  queue?: Queue;
}

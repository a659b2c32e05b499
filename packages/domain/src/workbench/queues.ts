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
  overdueBills: '逾期账单',
  myUnpaidBills: '待缴账单',
} as const;

/** A kind of record that waits for somebody. */
export type Queue = keyof typeof queueLabels;

/** Holds only the queues that the user may see. */
export type PendingCounts = Partial<Record<Queue, number>>;

/** What a park can do without. Companies, rooms, users, contracts, bills and the site are always on. */
export const parkModules = {
  gate: { label: '门岗与通行', covers: '通行申请与审核、门岗核验、危化品目录' },
  safety: { label: '安全检查', covers: '安全检查、隐患整改与复查' },
  meetings: { label: '会议室', covers: '会议室的预约、审核与结算' },
  catalogue: { label: '共享设备与服务', covers: '设备与服务的上架、预约和统计' },
  appointments: { label: '参观与实验室预约', covers: '参观预约、实验室预约及其审核' },
  demands: { label: '服务大厅', covers: '各类服务需求的提交与办理' },
  activities: { label: '园区活动', covers: '活动的发布、审核与报名' },
  loans: { label: '金融服务', covers: '金融超市、贷款申请与审核、融资对接' },
  roadshows: { label: '项目路演', covers: '路演的发布、报名与审核' },
  grading: { label: '项目评审', covers: '产业申报、孵化申请与专家评分' },
  suggestions: { label: '意见反馈', covers: '建议、投诉及其回复' },
} as const satisfies Record<string, { label: string; covers: string }>;

/** A part of the product that a park can switch off. */
export type ParkModule = keyof typeof parkModules;

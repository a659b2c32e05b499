import type { BillingGap } from '@biopark/domain/internal';

const kinds: Record<BillingGap['kind'], { label: string; effect: string; mend: string }> = {
  price: { label: '缺少单价', effect: '这些费用算不出，本次不出账', mend: '设置收费标准' },
  reading: { label: '缺少读数', effect: '本次不出账，补录后可再次出账', mend: '去抄表' },
  holder: { label: '缴费企业不明', effect: '指定缴费企业前不出账', mend: '去抄表' },
  area: { label: '缺少面积', effect: '物业费算不出，本次不出账', mend: '查看企业' },
  instalment: { label: '租金未生成账单', effect: '缴费通知中没有这期租金', mend: '查看合同' },
  review: { label: '合同待审核', effect: '审核通过前不出租金和物业费', mend: '去审核' },
  recipient: {
    label: '企业无人接收通知',
    effect: '照常出账，通知单需下载后另行送达',
    mend: '查看企业',
  },
};

/** The gaps of each kind that has any, in the order in which a clerk mends them. */
export const gapGroupsOf = (gaps: readonly BillingGap[]) =>
  Object.entries(kinds)
    .map(([id, words]) => ({ id, ...words, gaps: gaps.filter(({ kind }) => kind === id) }))
    .filter((group) => group.gaps.length > 0);

export type GapGroup = ReturnType<typeof gapGroupsOf>[number];

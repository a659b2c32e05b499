import type { SuggestionDetail } from '@biopark/domain/internal';

export const waiting: SuggestionDetail = {
  id: '1',
  theme: '地下车库照明不足',
  suggestion: '负一层东侧有多盏灯不亮，夜间取车不安全。'.repeat(12),
  remark: null,
  userName: '唐子墨',
  tel: '13800000011',
  companyName: '成都犇鑫生物科技有限公司',
  createTime: '2026-03-17T01:30:00.000Z',
  category: null,
  reply: null,
  replyTime: null,
  followUps: [],
  timeline: [{ at: '2026-03-17T01:30:00.000Z', actor: '唐子墨', action: '提交', note: null }],
};

export const answered: SuggestionDetail = {
  ...waiting,
  id: '2',
  theme: '希望增开班车',
  suggestion: '末班车太早。',
  reply: '下周起增开两班，在南门上车。',
  replyTime: '2026-03-17T03:00:00.000Z',
  followUps: [{ at: '2026-03-17T06:00:00.000Z', actor: '林晓雯', text: '更正：在东门上车。' }],
};

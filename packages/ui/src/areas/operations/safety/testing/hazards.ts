import { correctStateOf, type HazardDetail, type HazardState } from '@biopark/domain/internal';
import { COMPANIES, storedFiles } from '../../../../testing/fixtures.ts';

const AT = '2026-03-16T02:30:00.000Z';

export const hazardIn = (
  state: HazardState,
  changes: Partial<HazardDetail> = {},
): HazardDetail => ({
  id: state,
  dangerDesc: `走廊灭火器压力不足（${correctStateOf(state)}）`,
  dangerType: '消防安全',
  correctDeadline: '2026-03-28',
  correctState: correctStateOf(state),
  state,
  overdueDays: 0,
  advice: '更换灭火器，并每月点检',
  howToDo: null,
  img: storedFiles.slice(0, 1),
  hasProof: state !== 'open',
  version: 2,
  companyId: '1',
  companyName: COMPANIES[0] ?? '',
  checkTime: '2026-03-14',
  contactName: '唐子墨',
  contactTel: '13800000011',
  remarks: null,
  returnReason: state === 'returned' ? '照片看不清压力表' : null,
  proof: state === 'open' ? null : { note: '已更换两具灭火器', files: storedFiles, at: AT },
  timeline: [{ at: AT, actor: '赵建国', action: '登记隐患', note: null }],
  ...changes,
});

import { PITCH_STATES, type PitchDetail, type PitchState } from '@biopark/domain/internal';
import { LONG_COMPANY, storedFiles } from '../../../../testing/fixtures.ts';
import { activity } from '../../activities/testing/fixtures.ts';

const roadshow = activity('创新药早期项目路演', { pitchLimit: 6, pitchNum: 5 });

const pitch = (state: PitchState): PitchDetail => ({
  id: state,
  state,
  activityId: roadshow.id,
  roadshow,
  roadshowTitle: roadshow.title,
  eventDate: roadshow.eventDate,
  companyId: 'company-0',
  companyName: LONG_COMPANY,
  projectName: '口服多肽降糖新药',
  round: 'A轮',
  amount: '8000',
  introduction: '已完成关键技术验证。',
  speaker: '唐子墨',
  tel: '13800000011',
  files: storedFiles.slice(1),
  rejectionReasons: state === 'rejected' ? '请补充临床前数据' : null,
  createTime: '2026-03-09T01:30:00.000Z',
  timeline: [{ at: '2026-03-09T01:30:00.000Z', actor: '唐子墨', action: '申请路演', note: null }],
});

export const pitches = PITCH_STATES.map(pitch);

export const loadPitch = async (id: string) => pitch(id as PitchState);

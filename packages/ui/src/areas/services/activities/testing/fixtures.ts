import type {
  ActivityDetail,
  ActivitySignUp,
  PublishedActivityDetail,
} from '@biopark/domain/internal';
import { LONG_COMPANY, pageOf } from '../../../../testing/fixtures.ts';

type AnyActivity = ActivityDetail & PublishedActivityDetail;

export const activity = (title: string, changes: Partial<AnyActivity> = {}): AnyActivity => ({
  id: title,
  title,
  organizer: '园区运营方',
  location: '园区会议中心 一楼报告厅',
  eventDate: '2026-03-26',
  applyDeadline: '2026-03-24',
  publishDate: '2026-03-10',
  personNum: 32,
  peopleLimit: 80,
  needsIdcard: true,
  ended: false,
  createTime: '2026-03-09T01:30:00.000Z',
  isCheck: 1,
  rejectionReasons: null,
  resubmitted: false,
  summary: '讲解申报资料的常见问题。',
  content: '<p>讲解<strong>申报资料</strong>的常见问题。</p>',
  timeline: [{ at: '2026-03-09T01:30:00.000Z', actor: '何雨桐', action: '提交活动', note: null }],
  pitchLimit: 0,
  pitchNum: 0,
  lineUp: [],
  pitched: false,
  signedUp: false,
  mySignUp: null,
  ...changes,
});

const unpublished = { publishDate: null, personNum: 0 };

export const reviewedActivities = [
  activity('类器官技术沙龙', { ...unpublished, isCheck: 0, ended: true }),
  activity('临床申报实务培训', { organizer: LONG_COMPANY }),
  activity('新品体验日', { ...unpublished, isCheck: -1, rejectionReasons: '请补充日程' }),
];

export const loadActivity = async (id: string) =>
  reviewedActivities.find((row) => row.id === id) ?? activity(id);

const signUp: ActivitySignUp = {
  id: '1',
  companyName: LONG_COMPANY,
  contacts: '罗若琳',
  gender: 2,
  idcard: '510***********002X',
  office: '注册经理',
  professionalField: null,
  email: null,
  tel: '13800000012',
  applicantsNum: 2,
  remark: null,
  createTime: '2026-03-11T01:30:00.000Z',
};

export const loadSignUps = async () => pageOf([signUp]);

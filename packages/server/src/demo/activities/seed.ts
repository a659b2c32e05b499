import {
  addDays,
  idNumberCheckCharacter,
  matchKey,
  type ReviewState,
} from '@biopark/domain/internal';
import { demoAccounts } from '../../areas/people/accounts/demoAccounts.ts';
import { activityLinks } from '../../areas/services/activities/activityQueries.ts';
import { summaryOf } from '../../areas/services/activities/summaryOf.ts';
import type { ActivityRow, SignUpRow } from '../../areas/services/activities/tables.ts';
import { newId } from '../../platform/db/ids.ts';
import { insertAll } from '../../platform/db/queries.ts';
import { notify } from '../../platform/messages/notify.ts';
import type { DemoPark } from '../demoPark.ts';
import { logPastSteps, type PastStep } from '../pastSteps.ts';

interface Plan {
  title: string;
  about: string;
  /** The demo account that submitted it. */
  by: string;
  state: ReviewState;
  /** Days from today. */
  deadline: number;
  /** Left out, the sign-ups take every place. */
  limit?: number;
  needsIdcard?: true;
  /** Makes it a roadshow. */
  pitchLimit?: number;
  /** Demo accounts that have signed up, besides other users. */
  joined?: string[];
}

/** Newest first. */
const PLANS: readonly Plan[] = [
  {
    title: '类器官药物筛选技术沙龙',
    about: '分享类器官建模与高通量筛选的实践。',
    by: 'tenant1',
    state: 0,
    deadline: 14,
    limit: 40,
  },
  {
    title: '园区企业联合招聘会',
    about: '面向生物、药学和临床专业的现场招聘。',
    by: 'editor',
    state: 0,
    deadline: 20,
    limit: 300,
  },
  {
    title: '原料药连续流工艺交流会',
    about: '讨论连续流反应的放大与质量控制。',
    by: 'tenant2',
    state: 0,
    deadline: 10,
    limit: 60,
  },
  {
    title: '新品试剂体验日',
    about: '现场演示新一代核酸提取试剂。',
    by: 'tenant1',
    state: -1,
    deadline: 12,
    limit: 30,
  },
  {
    title: '创新药临床申报实务培训',
    about: '从非临床研究到沟通交流会议，讲解申报资料的常见问题。',
    by: 'editor',
    state: 1,
    deadline: 6,
    limit: 80,
    needsIdcard: true,
    joined: ['tenant2'],
  },
  {
    title: '合成生物学开放实验室参观',
    about: '走进菌株构建与发酵平台，与研发团队面对面交流。',
    by: 'tenant1',
    state: 1,
    deadline: 9,
    limit: 50,
    joined: ['tenant2'],
  },
  {
    title: '生物医药投融资对接会',
    about: '早期项目路演，并与投资机构一对一洽谈。',
    by: 'editor',
    state: 1,
    deadline: 3,
    limit: 120,
    joined: ['tenant1'],
  },
  {
    title: '实验室安全应急演练',
    about: '演练危化品泄漏处置、灭火器使用和疏散。',
    by: 'editor',
    state: 1,
    deadline: 0,
    limit: 60,
  },
  {
    title: '质谱数据分析小班课',
    about: '上机练习蛋白质组学数据的检索与定量。',
    by: 'tenant2',
    state: 1,
    deadline: 5,
  },
  {
    title: '知识产权布局专题讲座',
    about: '结合案例讲解专利挖掘与自由实施分析。',
    by: 'editor',
    state: 1,
    deadline: -12,
    limit: 100,
    joined: ['tenant1'],
  },
  {
    title: '创新药早期项目路演',
    about: '每个项目陈述十二分钟，由产业基金和银行现场提问。',
    by: 'editor',
    state: 1,
    deadline: 11,
    limit: 150,
    pitchLimit: 6,
  },
  {
    title: '医疗器械与诊断专场路演',
    about: '面向已完成样机或进入注册阶段的器械与诊断项目。',
    by: 'editor',
    state: 1,
    deadline: 25,
    limit: 100,
    pitchLimit: 5,
  },
  {
    title: '细胞与基因治疗专场路演',
    about: '聚焦细胞治疗、基因编辑与递送技术的成长期项目。',
    by: 'editor',
    state: 1,
    deadline: -20,
    limit: 120,
    pitchLimit: 4,
  },
];
const PLACES = ['园区会议中心 一楼报告厅', '孵化大楼 三楼路演厅', '公共技术平台 二楼培训室'];
const HOUR_MS = 3_600_000;

const contentOf = ({ about }: Plan) =>
  `<p>${about}欢迎园区企业的研发、注册和管理人员参加。</p><h3>日程</h3><ul><li><p>13:30 签到</p></li><li><p>14:00 主题环节</p></li><li><p>16:00 自由交流</p></li></ul><p><strong>活动免费</strong>，名额有限，报满即止。</p>`;

export async function seedActivities(park: DemoPark): Promise<void> {
  const { db, random, today, now } = park;
  const reviewer = park.users.get('service');
  if (!reviewer) return;
  const tenants = await db
    .selectFrom('users')
    .innerJoin('companies', 'companies.id', 'users.companyId')
    .select(['users.id', 'username', 'realname', 'phone', 'companyId', 'name as companyName'])
    .where('active', '=', 1)
    .orderBy('username')
    .execute();
  const others = tenants.filter((user) => !demoAccounts.some((a) => a.username === user.username));
  const [activities, signUps, steps]: [ActivityRow[], SignUpRow[], PastStep[]] = [[], [], []];

  for (const [index, plan] of PLANS.entries()) {
    const creator = park.users.get(plan.by) ?? reviewer;
    const at = new Date(
      now.getTime() - (index * 48 + 1 - Math.min(0, plan.deadline) * 24) * HOUR_MS,
    );
    const later = (hours: number) => new Date(at.getTime() + hours * HOUR_MS);
    const id = newId(at);
    const guests =
      plan.state === 1
        ? [
            ...tenants.filter(({ username }) => plan.joined?.includes(username)),
            ...others.slice(0, random.between(5, 13)),
          ]
        : [];
    const parties = guests.map((guest, place): SignUpRow => {
      const gender = random.pick([1, 2] as const);
      // 999999 is no district's code, so the number is nobody's.
      const body = `999999${addDays(today, -random.between(9000, 18_000)).replaceAll('-', '')}${random.digits(2)}${gender}`;
      return {
        id: newId(later(24 + place)),
        activityId: id,
        userId: guest.id,
        companyName: guest.companyName,
        contacts: guest.realname,
        contactsKey: matchKey(guest.realname),
        gender,
        idcard: plan.needsIdcard ? body + idNumberCheckCharacter(body) : null,
        office: random.pick(['研发总监', '注册经理', '研究员', '总经理']),
        professionalField: random.pick(['生物药', '化学药', '医疗器械', '体外诊断']),
        email: random.chance(0.7) ? `guest${random.digits(3)}@example.com` : null,
        tel: guest.phone ?? park.names.mobile(),
        applicantsNum: random.between(1, 3),
        remark: random.chance(0.2) ? '需要一个停车位' : null,
        createdAt: later(24 + place).toISOString(),
      };
    });
    signUps.push(...parties);

    const decided = plan.state !== 0;
    const note = plan.state === -1 ? '内容以产品推销为主，请补充技术交流环节后重新提交。' : null;
    steps.push({ subjectId: id, at, by: creator, action: '提交活动' });
    if (decided) {
      const action = note ? '驳回申请' : '审核通过';
      steps.push({ subjectId: id, at: later(3), by: reviewer, action, note });
      await notify({ db, now: later(3) }, [creator.id], {
        subject: 'activity',
        subjectId: id,
        link: activityLinks.own(id),
        title: note ? '活动申请被驳回' : '活动申请已通过',
        body: note ? `${plan.title}。驳回原因：${note}` : plan.title,
      });
    }
    activities.push({
      id,
      previousId: null,
      companyId: tenants.find((user) => user.id === creator.id)?.companyId ?? null,
      creatorId: creator.id,
      title: plan.title,
      titleKey: matchKey(plan.title),
      location: random.pick(PLACES),
      eventDate: addDays(today, plan.deadline + 2),
      applyDeadline: addDays(today, plan.deadline),
      peopleLimit:
        plan.limit ??
        Math.max(
          1,
          parties.reduce((sum, party) => sum + party.applicantsNum, 0),
        ),
      pitchLimit: plan.pitchLimit ?? 0,
      needsIdcard: plan.needsIdcard ? 1 : 0,
      content: contentOf(plan),
      summary: summaryOf(contentOf(plan)),
      reviewState: plan.state,
      reviewNote: note,
      reviewedBy: decided ? reviewer.realname : null,
      reviewedAt: decided ? later(3).toISOString() : null,
      createdAt: at.toISOString(),
    });
  }
  await insertAll(db, 'activities', activities);
  await insertAll(db, 'signUps', signUps);
  await logPastSteps(db, 'activity', steps);
}

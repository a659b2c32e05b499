import { suggestionWording, type SuggestionChannel } from '@biopark/domain/internal';
import type { SuggestionRow } from '../../areas/services/suggestions/tables.ts';
import { newId } from '../../platform/db/ids.ts';
import { insertAll } from '../../platform/db/queries.ts';
import type { Tables } from '../../platform/db/store.ts';
import type { DemoPark } from '../demoPark.ts';
import { logPastSteps, type PastStep } from '../pastSteps.ts';

interface Sample {
  theme: string;
  suggestion: string;
  remark?: string;
  category?: string;
  reply?: string;
  followUp?: string;
}

/** Newest first. The two demo tenants take turns as the author. */
const SAMPLES: Record<SuggestionChannel, Sample[]> = {
  general: [
    {
      theme: '地下车库照明不足',
      suggestion: 'B2 栋负一层东侧有多盏灯不亮，夜间取车不安全。',
      remark: '靠近 3 号电梯厅',
    },
    {
      theme: '货梯等候时间过长',
      suggestion: '上午装卸高峰只开一部货梯，冷链试剂常要等二十分钟以上。',
    },
    {
      theme: '希望增开地铁接驳班车',
      suggestion: '实验常到晚上八点以后结束，末班接驳车七点就停了。',
      reply: '下周一起增开 20:00 和 21:00 两班，在南门上车。',
      followUp: '更正：上车点在东门，不是南门。',
    },
    {
      theme: '施工噪声影响精密称量',
      suggestion: '楼上装修在工作时间使用电锤，天平读数无法稳定。',
      reply: '已要求施工方把有振动的作业改到 18:00 以后。',
    },
    { theme: '食堂晚餐品种太少', suggestion: '晚餐只开一个窗口，希望增加面食和清淡的菜品。' },
    {
      theme: '快递柜数量不够',
      suggestion: '下午快递柜基本满格，样品只能放在门岗。',
      reply: '本月内在 A1 栋大厅增设一组快递柜。',
    },
    {
      theme: '停电通知太晚',
      suggestion: '检修停电只提前半天通知，超低温冰箱来不及转移样本。',
      reply: '非常抱歉。今后计划停电至少提前三个工作日通知。',
    },
  ],
  service: [
    {
      theme: '希望举办高企申报辅导',
      suggestion: '今年准备首次申报高新技术企业，希望园区组织一次材料辅导。',
    },
    {
      theme: '共享质谱增加周末机时',
      suggestion: '工作日机时很难约到，建议周六开放半天。',
      category: '技术平台',
    },
    {
      theme: '组织一次银企对接',
      suggestion: '研发期企业缺少抵押物，想了解知识产权质押贷款。',
      category: '金融服务',
      reply: '已安排下月的银企对接会，两家银行到场。',
      followUp: '会议地点定在 A1 栋路演厅。',
    },
    {
      theme: '危废清运增加频次',
      suggestion: '每周一次清运不够，暂存间经常接近满容。',
      category: '物业服务',
      reply: '清运已调整为每周二、周五各一次。',
    },
    { theme: '增设新能源充电桩', suggestion: '现有充电桩上午九点前就已占满。', remark: '慢充即可' },
  ],
};
const HOUR_MS = 3_600_000;

export async function seedSuggestions({ db, now, users, random }: DemoPark): Promise<void> {
  const staff = users.get('service');
  const authors = await db
    .selectFrom('users')
    .innerJoin('companies', 'companies.id', 'users.companyId')
    .select(['users.id', 'realname', 'users.phone', 'companies.name as companyName'])
    .where('username', 'in', ['tenant1', 'tenant2'])
    .orderBy('username')
    .execute();
  const rows: SuggestionRow[] = [];
  const followUps: Tables['suggestionFollowUps'][] = [];
  const steps: PastStep[] = [];

  for (const channel of ['general', 'service'] as const) {
    const { name, verb } = suggestionWording[channel];
    for (const [index, sample] of SAMPLES[channel].entries()) {
      const { theme, suggestion, remark = null, category = null, reply = null, followUp } = sample;
      const author = authors[index % authors.length];
      if (!author || !staff) continue;
      const at = new Date(now.getTime() - (index * 47 + 1 + random.next()) * HOUR_MS);
      const later = (hours: number) => new Date(at.getTime() + hours * HOUR_MS);
      const id = newId(at);
      rows.push({
        id,
        channel,
        authorId: author.id,
        userName: author.realname,
        tel: author.phone,
        companyName: author.companyName,
        theme,
        suggestion,
        remark,
        category,
        reply,
        repliedBy: reply && staff.realname,
        repliedAt: reply && later(5).toISOString(),
        createdAt: at.toISOString(),
      });

      const step = { subjectId: id, by: staff };
      steps.push({ ...step, at, by: author, action: `提交${name}` });
      if (category) steps.push({ ...step, at: later(2), action: '设置分类', note: category });
      if (reply) steps.push({ ...step, at: later(5), action: verb + name, note: reply });
      if (!followUp) continue;
      steps.push({ ...step, at: later(24), action: '补充说明', note: followUp });
      followUps.push({
        id: newId(later(24)),
        suggestionId: id,
        at: later(24).toISOString(),
        actor: staff.realname,
        text: followUp,
      });
    }
  }
  await insertAll(db, 'suggestions', rows);
  await insertAll(db, 'suggestionFollowUps', followUps);
  await logPastSteps(db, 'suggestion', steps);
}

import { DEMAND_KINDS, demandKinds, type DemandKind, type DemandState } from '@biopark/domain';
import { newId } from '../db/ids.ts';
import { insertAll } from '../db/queries.ts';
import type { DemoPark } from '../demo/demoPark.ts';
import { logPastSteps, type PastStep } from '../demo/pastSteps.ts';
import { demandVerbs } from './demandFlow.ts';
import type { DemandRow } from './tables.ts';

/** What is asked, how it ended, and the type's code. */
type Sample = readonly [demand: string, result: string, type?: number];

const samples: Partial<Record<DemandKind, readonly Sample[]>> = {
  equipment: [
    ['-80℃超低温冰箱频繁报警，请安排检修。', '已更换门封条并补充制冷剂。'],
    ['两台生物安全柜年检到期，需要第三方检测。', '检测合格，报告已交企业。'],
    ['希望短期租用一台高速冷冻离心机，约两周。', '已从共享平台调配一台。'],
    ['12支移液器需要校准并出具证书。', '校准完成，证书已送达。'],
    ['新购冻干机下周到货，需协助吊装就位。', '已吊装就位并通电。'],
  ],
  sharingCenter: [
    ['申请使用共享细胞房，每周三个半天。', '已开通门禁并完成培训。'],
    ['需要共享冷库2个托盘位，存放三个月。', '已分配冷库货位。'],
    ['申请洗消中心每日代洗玻璃器皿。', '已纳入每日收送线路。'],
    ['中试期间需要纯化水，每日约200升。', '已开通取水点。'],
    ['希望借用路演厅接待投资机构。', '已预留场地和设备。'],
  ],
  supplyChain: [
    ['一批临床样本需冷链运往上海，全程2至8℃。', '已送达，温度记录正常。', 1],
    ['采购进口胎牛血清20瓶，需同一批号。', '已到货并签收。', 2],
    ['进口细胞株需要代办特殊物品通关。', '已通关并交付。', 1],
    ['急需色谱级乙腈4箱、超滤管2盒。', '已由试剂超市现货配送。', 2],
    ['希望加入园区耗材集中采购。', '已签订集采协议。', 1],
  ],
  property: [
    ['实验室下水管渗漏，请安排维修。', '已更换管件，试水正常。', 3],
    ['为5名新员工办理车辆月卡。', '月卡已生效。', 4],
    ['订购桶装水30桶，送至前台。', '已送达。', 6],
    ['周年庆需要布置中庭，约120人参加。', '活动顺利结束，场地已恢复。', 2],
    ['前台和会议室租摆绿植16盆。', '已摆放，每周养护一次。', 5],
    ['设备搬迁期间需要夜间值守两晚。', '已安排两名保安值守。', 1],
    ['办公区空调不制冷，请上门检查。', '已清洗滤网并加氟。', 3],
  ],
  bioWork: [
    ['需要6个联合办公工位，下月起使用。', '已安排工位并发放门禁卡。'],
    ['项目组短期驻场，需要一间独立办公室。', '已安排四人间。'],
    ['申请拎包入驻的实验工位2个。', '已交付实验工位。'],
  ],
  bioService: [
    ['二类医疗器械注册申报，希望对接咨询机构。', '已对接两家机构。'],
    ['需要动物实验伦理审查方面的辅导。', '已安排专家一对一辅导。'],
    ['高新技术企业认定材料需要预审。', '已预审并反馈修改意见。'],
  ],
};

/** Each kind's demands, newest first. */
const STATES: readonly DemandState[] = [
  'waiting',
  'waiting',
  'working',
  'waiting',
  'working',
  'done',
  'rejected',
  'done',
  'withdrawn',
  'done',
  'done',
  'done',
];
/** Which sample company raised each; the first two have the demo tenants. */
const COMPANIES = [0, 1, 0, 7, 3, 0, 0, 1, 0, 4, 5, 6];
const HOUR_MS = 3_600_000;

export async function seedDemands(park: DemoPark): Promise<void> {
  const { db, random, names, companies, users, now } = park;
  const staff = users.get('service');
  if (!staff) return;
  const rows: DemandRow[] = [];
  const steps: PastStep[] = [];

  for (const [order, kind] of DEMAND_KINDS.entries()) {
    const { reviewed } = demandKinds[kind];
    for (const [index, planned] of STATES.entries()) {
      const sample = samples[kind]?.at(index % samples[kind].length);
      const place = COMPANIES[index] ?? 0;
      const company = companies[place];
      if (!sample || !company) continue;
      const [serviceDemand, result, typeCode = null] = sample;
      const state = planned === 'rejected' && !reviewed ? 'done' : planned;
      const tenant = users.get(`tenant${place + 1}`);
      const submitter = tenant ?? staff;
      // Kinds start on different days, so that the list of all kinds is mixed.
      const hoursAgo = (index + order) * 48;
      const at = new Date(now.getTime() - hoursAgo * HOUR_MS - random.between(10, 150) * 60_000);
      const id = newId(at);
      const step = (hours: number, by: typeof staff, action: string, note?: string): PastStep => ({
        subjectId: id,
        at: new Date(at.getTime() + hours * HOUR_MS),
        by,
        action,
        note,
      });
      const accepted = reviewed
        ? step(2, staff, '审核通过')
        : step(2, staff, `${demandVerbs.working}需求`, '已安排专人对接。');
      const later: Record<DemandState, PastStep[]> = {
        waiting: [],
        working: [accepted],
        done: [accepted, step(26, staff, `${demandVerbs.done}需求`, result)],
        rejected: [step(2, staff, '驳回申请', '该事项在质保范围内，请直接联系厂家。')],
        withdrawn: [step(1, submitter, `${demandVerbs.withdrawn}需求`)],
      };
      const last = later[state].at(-1);
      const review = reviewed && state !== 'withdrawn' ? later[state][0] : undefined;
      steps.push(step(0, submitter, `${demandVerbs.waiting}需求`), ...later[state]);
      rows.push({
        id,
        kind,
        typeCode,
        companyId: company.id,
        submitterId: submitter.id,
        contacts: tenant?.realname ?? names.person(),
        tel: random.chance(0.2) ? `028-8${random.digits(7)}` : names.mobile(),
        serviceDemand,
        state,
        note: last?.note ?? null,
        movedBy: last?.by.realname ?? null,
        movedAt: last?.at.toISOString() ?? null,
        reviewState: review ? (state === 'rejected' ? -1 : 1) : 0,
        reviewNote: review?.note ?? null,
        reviewedBy: review?.by.realname ?? null,
        reviewedAt: review?.at.toISOString() ?? null,
        createdAt: at.toISOString(),
      });
    }
  }
  await insertAll(db, 'demands', rows);
  await logPastSteps(db, 'demand', steps);
}

import type { DemandKind, ServiceProcess } from '@biopark/domain/internal';
import type { Db } from '../../../platform/db/store.ts';

/** What a park has until it edits a kind's steps. */
export const defaultSteps: Partial<Record<DemandKind, string[]>> = {
  industryCommerce: ['收集材料', '窗口申报', '领取证照'],
  knowledge: ['检索评估', '撰写文件', '递交申请'],
  safeEnvironment: ['现场踏勘', '编制报告', '报批备案'],
  law: ['了解情况', '律师对接', '出具意见'],
  declarationPlan: ['条件核对', '材料预审', '提交申报', '跟踪结果'],
  financeTax: ['收集凭证', '机构办理', '结果复核'],
  technology: ['确认方案', '实验实施', '交付报告'],
  insurance: ['风险评估', '方案比价', '出单'],
  medicineEquipment: ['分类界定', '资料辅导', '递交注册'],
  decoration: ['办理施工证', '进场施工', '竣工验收'],
  push: ['稿件审核', '排期发布'],
  specialService: ['匹配资源', '组织对接'],
  extendedService: ['核对条件', '协助办理'],
};

/** Reads the stored processes, and gives a way to look up any kind's. */
export async function processesOf(db: Db) {
  const rows = await db.selectFrom('serviceProcesses').selectAll().execute();
  return (kind: DemandKind): Omit<ServiceProcess, 'id' | 'working'> => {
    const row = rows.find((stored) => stored.kind === kind);
    return {
      steps: row ? (JSON.parse(row.steps) as string[]) : (defaultSteps[kind] ?? []),
      version: row?.version ?? 1,
      editedBy: row?.editedBy ?? null,
      editedAt: row?.editedAt ?? null,
    };
  };
}

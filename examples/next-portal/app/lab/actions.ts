'use server';

import type { Decision, StoredFile } from '@biopark/domain';
import type { ListQuery } from '@biopark/ui';
import { pageOf } from '../paging';

export interface LabDraft {
  subject: string;
  services: Record<string, boolean>;
  drawings: StoredFile[];
}

export interface LabRequest extends LabDraft {
  id: string;
  stage: number;
  reason?: string;
}

export type LabQuery = ListQuery & { stage?: number };

const requests: LabRequest[] = [
  { id: '1', subject: '减速器壳体疲劳验证', services: { fatigue: true }, drawings: [], stage: 10 },
  { id: '2', subject: '电池托盘耐蚀评估', services: { salt: true }, drawings: [], stage: 10 },
  { id: '3', subject: '关节支架首件', services: { milling: true }, drawings: [], stage: 20 },
];

export async function listRequests(query: LabQuery) {
  return pageOf(
    requests.filter(({ stage }) => stage === query.stage),
    query,
  );
}

export async function getRequest(id: string) {
  const request = requests.find((one) => one.id === id);
  if (!request) throw new Error(`No request ${id}`);
  return request;
}

export async function addRequest(draft: LabDraft) {
  requests.unshift({ ...draft, id: crypto.randomUUID(), stage: 10 });
}

export async function decideRequest(id: string, decision: Decision) {
  Object.assign(
    await getRequest(id),
    decision.state === 1 ? { stage: 20 } : { stage: 90, reason: decision.reason },
  );
}

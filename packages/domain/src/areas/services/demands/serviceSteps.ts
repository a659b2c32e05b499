import type { Instant } from '../../../core/calendar/dates.ts';
import { listCall, writeCall } from '../../../core/wire/call.ts';
import type { Paging } from '../../../core/wire/page.ts';
import type { DemandKind } from './kinds.ts';

/** One step of one demand. The last three are set when it is finished. */
export interface ServiceStep {
  name: string;
  doneBy?: string;
  doneAt?: Instant;
  note?: string;
}

/** The steps that a kind's demands go through. Each demand copies them when it is accepted. */
export interface ServiceProcess {
  /** The kind. */
  id: DemandKind;
  steps: string[];
  /** How many of the kind's demands are being worked on. */
  working: number;
  version: number;
  editedBy: string | null;
  editedAt: Instant | null;
}

export interface ServiceProcessQuery extends Partial<Paging> {
  kind?: DemandKind;
}

export interface ServiceProcessEdit {
  kind: DemandKind;
  steps: string[];
  version: number;
}

export interface FinishedServiceStep {
  /** The demand's. */
  id: string;
  /** The step's place, from 0, so that two people cannot finish two steps by finishing one. */
  position: number;
  note?: string;
}

export const serviceProcessCalls = {
  list: listCall<ServiceProcessQuery, ServiceProcess>('/lineNode/getPageList'),
  edit: writeCall<ServiceProcessEdit>('/lineNode/edit'),
  finishStep: writeCall<FinishedServiceStep>('/lineNode/finish'),
};

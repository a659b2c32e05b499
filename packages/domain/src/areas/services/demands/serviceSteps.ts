import type { Instant } from '../../../core/calendar/dates.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import { listCall, writeCall } from '../../../core/wire/call.ts';
import type { DemandKind } from './kinds.ts';
import type {
  finishedServiceStepSchema,
  serviceProcessQuerySchema,
  serviceProcessSchema,
} from './schemas.ts';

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

export interface ServiceProcessQuery extends InputOf<typeof serviceProcessQuerySchema> {}

export interface ServiceProcessEdit extends InputOf<typeof serviceProcessSchema> {}

export interface FinishedServiceStep extends InputOf<typeof finishedServiceStepSchema> {}

export const serviceProcessCalls = {
  list: listCall<ServiceProcessQuery, ServiceProcess>('/lineNode/getPageList'),
  edit: writeCall<ServiceProcessEdit>('/lineNode/edit'),
  finishStep: writeCall<FinishedServiceStep>('/lineNode/finish'),
};

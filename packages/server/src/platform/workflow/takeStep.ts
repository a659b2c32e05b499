import {
  formatInstant,
  mayTake,
  type RefusalDetails,
  type Transition,
  type Workflow,
} from '@biopark/domain/internal';
import { timelineOf } from '../backend/auditLog.ts';
import type { WorkContext } from '../backend/context.ts';
import { Refusal } from '../backend/refusal.ts';
import type { Subject } from '../backend/tables.ts';
import { notify, type Notice } from '../messages/notify.ts';

/** A record as it stands in its workflow. */
export interface Standing<State extends string | number, Step extends string> {
  flow: Workflow<State, Step>;
  subject: Subject;
  id: string;
  state: State;
  version?: number;
}

/** Why a step comes too late. The timeline says who was first. */
export async function overtaken<State extends string | number, Step extends string>(
  { db }: WorkContext,
  { flow, subject, id, state }: Standing<State, Step>,
  details?: RefusalDetails,
): Promise<Refusal> {
  const steps = Object.values<Transition<State>>(flow.steps);
  const last = (await timelineOf(db, subject, id))
    .filter(({ action }) => steps.some((step) => step.action === action))
    .at(-1);
  const verb = steps.find(({ action }) => action === last?.action)?.verb;
  const label = flow.labels[state];
  const first = last && verb && `已由${last.actor}于 ${formatInstant(last.at)} ${verb}`;
  const standing = `现为“${label}”，不能再做此操作`;
  const what = first ? first + (label === `已${verb}` ? '' : `，${standing}`) : standing;
  return new Refusal('conflict', `该${flow.noun}${what}`, details);
}

/** Refuses a step that the state does not allow, or that rests on an older version than `record`. */
export async function requireStep<State extends string | number, Step extends string>(
  context: WorkContext,
  record: Standing<State, Step>,
  step: NoInfer<Step>,
  read = record.version,
): Promise<void> {
  if (!mayTake(record.flow, step, record.state)) throw await overtaken(context, record);
  if (read !== record.version)
    throw await overtaken(context, record, { storedVersion: record.version });
}

export interface Taking<State> {
  /** The version that the caller read. */
  read?: number;
  /** Stores the step, given the state that the table leads to. */
  store?(state: State): Promise<unknown>;
  /** @default the table's */
  action?: string;
  note?: string;
  message?: Omit<Notice, 'subject' | 'subjectId'> & { to: readonly string[] };
}

/** Puts something that happened to a record on its timeline and in the inboxes. */
export async function recordStep(
  context: WorkContext,
  { subject, id: subjectId }: { subject: Subject; id: string },
  { action, note, message }: Pick<Taking<unknown>, 'action' | 'note' | 'message'>,
): Promise<void> {
  context.log({ subject, subjectId, action, note });
  if (!message) return;
  const { to, ...notice } = message;
  await notify(context, to, { subject, subjectId, ...notice });
}

/** Takes one step of any workflow: checks it, stores it, and puts it on the timeline and in the inboxes. */
export async function takeStep<State extends string | number, Step extends string>(
  context: WorkContext,
  record: Standing<State, Step>,
  step: NoInfer<Step>,
  { read, store, action, note, message }: Taking<NoInfer<State>>,
): Promise<void> {
  await requireStep(context, record, step, read);
  const transition = record.flow.steps[step];
  await store?.(transition.to ?? record.state);
  await recordStep(context, record, { action: action ?? transition.action, note, message });
}

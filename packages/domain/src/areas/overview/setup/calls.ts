import type { InputOf } from '../../../core/validation/inputOf.ts';
import { bareCall, writeCall } from '../../../core/wire/call.ts';
import type { setupHiddenSchema } from './schemas.ts';
/** What a new park does, in the order that lets each step name the records of those before it. */
export const SETUP_STEPS = [
  'profile',
  'rooms',
  'companies',
  'payees',
  'leases',
  'staff',
  'users',
  'signIns',
] as const;

export type SetupStep = (typeof SETUP_STEPS)[number];

export interface SetupProgress {
  /** How many records each step has made. A step with any is done. */
  made: Record<SetupStep, number>;
  /** Leases that await their review, and so hold no room yet. */
  pendingLeases: number;
  /** The companies' users who have not accepted their invitation. */
  invitedUsers: number;
  /** Whether the park has put the guide away from the workbench. */
  hidden: boolean;
}

export const setupCalls = {
  progress: bareCall<SetupProgress>('/park/setup/progress'),
  setHidden: writeCall<InputOf<typeof setupHiddenSchema>>('/park/setup/setHidden'),
};

export const setupStepsLeft = ({ made }: SetupProgress): SetupStep[] =>
  SETUP_STEPS.filter((step) => made[step] <= 0);

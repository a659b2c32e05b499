import type {
  Contract,
  ContractDetail,
  Decision,
  LeaseChangeInput,
  LeaseChangeQuestion,
  LeaseChangeWithdrawal,
  TerminationPreview,
} from '@biopark/domain/internal';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { withDetail, type Actions } from '../../../patterns/workflow/action.ts';
import type { ReviewCallbacks } from '../../../patterns/workflow/ReviewList.tsx';
import { withReason } from '../../../patterns/workflow/withReason.tsx';
import { contractLabel } from './contractParts.tsx';
import type { LoadLeaseRooms } from './LeaseRoomsInput.tsx';

const LeaseChangeDialog = onDemand(
  async () => (await import('./LeaseChangeDialog.tsx')).LeaseChangeDialog,
);
const ChangeUndoingDialog = onDemand(
  async () => (await import('./LeaseChangeDialog.tsx')).ChangeUndoingDialog,
);

/** What changing a lease from a day on needs. Each id but a question's is a change's. */
export interface LeaseChanging {
  preview(
    question: LeaseChangeQuestion,
    options: { signal?: AbortSignal },
  ): Promise<TerminationPreview>;
  /** What approving a pending change would do, or undoing an approved one. */
  loadEffects(id: string, options: { signal?: AbortSignal }): Promise<TerminationPreview>;
  onSubmit(change: LeaseChangeInput): Promise<unknown>;
  onDecide(id: string, decision: Decision): Promise<unknown>;
  onWithdraw(withdrawal: LeaseChangeWithdrawal): Promise<unknown>;
  onUndo(withdrawal: LeaseChangeWithdrawal): Promise<unknown>;
}

const isChangeable = ({ auditStatusKey, terminatedOn, pendingChangeId }: Contract) =>
  auditStatusKey === '1' && !terminatedOn && !pendingChangeId;

const pendingIdOf = ({ pendingChangeId }: Contract) => pendingChangeId ?? '';

/** All of them stand in the detail, where the reviewer has the bills in view. */
export function changeSteps(
  changing: LeaseChanging,
  loadDetail: ReviewCallbacks<ContractDetail>['loadDetail'],
  loadRooms: LoadLeaseRooms | undefined,
): Actions<Contract> {
  const { preview, loadEffects, onSubmit, onDecide, onWithdraw, onUndo } = changing;
  const pending = { place: 'footer', when: pendingIdOf } as const;
  return [
    {
      id: 'change',
      label: '变更',
      place: 'footer',
      secondary: true,
      when: isChangeable,
      ...withDetail<Contract, ContractDetail>(loadDetail, (contract, { onClose, finish }) => (
        <LeaseChangeDialog
          contract={contract}
          loadRooms={loadRooms}
          preview={preview}
          onSubmit={(change) => finish(onSubmit(change))}
          onClose={onClose}
        />
      )),
    },
    {
      ...pending,
      id: 'approveChange',
      label: '通过变更',
      confirm: (contract) => ({ message: '是否确认通过变更?', detail: contractLabel(contract) }),
      run: (contract) => onDecide(pendingIdOf(contract), { state: 1 }),
      done: '变更已通过',
    },
    {
      ...pending,
      id: 'rejectChange',
      label: '驳回变更',
      ...withReason<Contract>(
        (contract) => ({
          verb: '驳回',
          title: '是否确认驳回该变更?',
          about: contractLabel(contract),
        }),
        (contract, reason) => onDecide(pendingIdOf(contract), { state: -1, reason }),
      ),
    },
    {
      ...pending,
      id: 'withdrawChange',
      label: '撤回变更',
      ...withReason<Contract>(
        (contract) => ({
          verb: '撤回',
          title: '是否确认撤回该变更?',
          about: contractLabel(contract),
        }),
        (contract, reason) => onWithdraw({ id: pendingIdOf(contract), reason }),
      ),
    },
    {
      id: 'undoChange',
      label: '撤销变更',
      place: 'footer',
      danger: true,
      when: (contract) => isChangeable(contract) && contract.stages,
      ...withDetail<Contract, ContractDetail>(loadDetail, (contract, { onClose, finish }) => {
        const change = contract.changes?.filter(({ state }) => state === 'approved').at(-1);
        return (
          change && (
            <ChangeUndoingDialog
              contract={contract}
              change={change}
              effects={loadEffects}
              onSubmit={(reason) => finish(onUndo({ id: change.id, reason }))}
              onClose={onClose}
            />
          )
        );
      }),
    },
  ];
}

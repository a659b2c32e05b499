import { contractCalls } from '@biopark/domain/internal';
import {
  leaseChangeQuestionSchema,
  leaseChangeSchema,
  leaseChangeWithdrawalSchema,
} from '@biopark/domain/internal/schemas';
import { handle } from '../../../platform/backend/handler.ts';
import {
  changeEffects,
  decideChange,
  previewChange,
  submitChange,
  undoChange,
  withdrawChange,
} from './leaseChanges.ts';

const access = 'contracts.manage';

export const changeHandlers = [
  handle(contractCalls.previewChange, {
    title: '预览合同变更',
    access,
    input: leaseChangeQuestionSchema,
    run: previewChange,
  }),

  handle(contractCalls.change, {
    title: '提交变更',
    access,
    input: leaseChangeSchema,
    run: submitChange,
  }),

  handle(contractCalls.changeEffects, {
    title: '合同变更的影响',
    access,
    run: (context, { id }) => changeEffects(context, id),
  }),

  handle(contractCalls.decideChange, {
    title: '审核合同变更',
    access,
    run: (context, { id, isCheck, rejectionReasons }) =>
      decideChange(context, id, isCheck, rejectionReasons),
  }),

  handle(contractCalls.withdrawChange, {
    title: '撤回变更',
    access,
    input: leaseChangeWithdrawalSchema,
    run: withdrawChange,
  }),

  handle(contractCalls.undoChange, {
    title: '撤销变更',
    access,
    input: leaseChangeWithdrawalSchema,
    run: undoChange,
  }),
];

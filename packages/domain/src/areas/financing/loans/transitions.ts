import { workflowOf } from '../../../core/workflow/workflow.ts';
import { loanStateLabels, type LoanBankState, type LoanState } from './states.ts';

/** A step moves the application itself, or one bank's decision on one product. */
const transitions = {
  submit: { moves: 'loan', from: [1000], to: 1001, action: '提交申请' },
  pass: { moves: 'loan', from: [1001, 1007], to: 1002, action: '初审通过', verb: '初审通过' },
  reject: { moves: 'loan', from: [1001, 1007], to: 1003, action: '初审不通过', verb: '初审不通过' },
  sendBack: {
    moves: 'loan',
    from: [1001, 1007],
    to: 1006,
    action: '初审退回补充',
    verb: '初审退回补充',
  },
  resubmit: { moves: 'loan', from: [1006], to: 1007, action: '补充后重新提交' },
  withdraw: {
    moves: 'loan',
    from: [1001, 1002, 1006, 1007, 1008, 1009],
    to: 1010,
    action: '撤回申请',
    verb: '撤回',
  },
  offer: { moves: 'bank', from: [1002, 1009], to: 1004, action: '同意授信' },
  refuse: { moves: 'bank', from: [1002, 1009], to: 1005, action: '复审不通过' },
  askMore: { moves: 'bank', from: [1002, 1009], to: 1008, action: '要求补充资料' },
  supplement: { moves: 'bank', from: [1008], to: 1009, action: '收到补充资料' },
} as const;

export type LoanStep = keyof typeof transitions;

export const loanTransitions: Record<
  LoanStep,
  | { moves: 'loan'; from: readonly LoanState[]; to: LoanState }
  | { moves: 'bank'; from: readonly LoanBankState[]; to: LoanBankState }
> = transitions;

/** An application's state, with that of each product and bank once the first round has passed. */
export interface LoanProgress {
  state: LoanState;
  banks: readonly LoanBankState[];
}

/** The state that some banks' decisions add up to. */
export function loanStateOfBanks(banks: readonly LoanBankState[]): LoanBankState {
  if (banks.includes(1008)) return 1008;
  if (banks.includes(1004)) return 1004;
  if (banks.every((state) => state === 1005)) return 1005;
  return banks.includes(1009) ? 1009 : 1002;
}

/**
 * Where a step leads, or null if it is not allowed. `bank` is the decision's place in `banks`. The
 * caller opens the banks' decisions after `pass`, each at 1002.
 */
export function advanceLoan(
  { state, banks }: LoanProgress,
  step: LoanStep,
  bank = -1,
): LoanProgress | null {
  const rule = loanTransitions[step];
  if (rule.moves === 'loan')
    // An offer is final, even while another bank's request keeps the whole at 1008.
    return rule.from.includes(state) && !banks.includes(1004) ? { state: rule.to, banks } : null;

  const own = banks[bank];
  if (state === 1010 || own === undefined || !rule.from.includes(own)) return null;
  const moved = banks.map((other, place) => (place === bank ? rule.to : other));
  return { state: loanStateOfBanks(moved), banks: moved };
}

export const loanFlow = /* @__PURE__ */ workflowOf<LoanState, LoanStep>(
  '申请',
  loanStateLabels,
  transitions,
);

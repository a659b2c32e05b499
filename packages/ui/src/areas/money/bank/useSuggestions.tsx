import type { BankClaimOutcome, BankLine, BankSuggestion, Option } from '@biopark/domain/internal';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Muted, TightStack } from '../../../foundation/primitives/layout.ts';
import { useStable } from '../../../foundation/state/useStable.ts';
import type { BankLineActions } from './bankLineActions.ts';
import { Amounts, ClaimPlan, lineLabel } from './ClaimPlan.tsx';

type Of<Kind> = Extract<BankSuggestion, { kind: Kind }>;

/** Follows a suggestion after one question. `follow` keeps its identity. */
export function useSuggestions({
  loadPlan,
  onClaim,
  onClaimAll,
  onLink,
  onIgnore,
}: BankLineActions) {
  const { confirm, toast, attempt } = useFeedback();

  async function offerOthers({ others }: BankClaimOutcome, company: Option) {
    if (!onClaimAll || others.length === 0) return;
    const items = others.map(({ paidOn, words, amount }) => ({
      label: `${paidOn} ${words ?? ''}`,
      amount,
    }));
    const message = `同一付款方还有 ${others.length} 笔待认领，也认领给${company.label}？`;
    if (!(await confirm({ message, detail: <Amounts label="同一付款方的流水" items={items} /> })))
      return;
    const { done, skipped } = await onClaimAll({
      ids: others.map(({ id }) => id),
      companyId: company.value,
    });
    const left = skipped[0] ? `，${skipped.length} 笔未认领：${skipped[0].reason}` : '';
    toast(`又认领了 ${done.length} 笔${left}`, { tone: left ? 'warning' : 'success' });
  }

  async function claim(line: BankLine, { companyId, companyName }: Of<'company'>) {
    if (!loadPlan || !onClaim) return;
    const plan = await loadPlan({ id: line.id, companyId });
    const detail = (
      <TightStack>
        <ClaimPlan plan={plan} />
        {line.payerAccount && <Muted>账号 {line.payerAccount} 会记在这家企业名下。</Muted>}
      </TightStack>
    );
    if (!(await confirm({ message: `把 ${lineLabel(line)}认领给${companyName}？`, detail })))
      return;
    const outcome = await onClaim({ id: line.id, companyId, confirmed: plan.doubt !== null });
    toast('已认领并入账');
    await offerOthers(outcome, { value: companyId, label: companyName });
  }

  async function link(line: BankLine, { companyName, receiptIds, why }: Of<'entered'>) {
    const message = `${lineLabel(line)}就是${companyName} ${why}？`;
    if (!(await confirm({ message, detail: '只作关联，不会再次入账。' }))) return;
    await onLink?.({ id: line.id, ids: receiptIds });
    toast('已关联');
  }

  async function ignore(line: BankLine, { why }: Of<'ignore'>) {
    if (
      !(await confirm({ message: `把 ${lineLabel(line)}标为${why}？`, detail: '不计入任何企业。' }))
    )
      return;
    await onIgnore?.({ id: line.id, reason: why });
    toast('已标为非企业款项');
  }

  const follow = useStable((line: BankLine, suggestion: BankSuggestion) =>
    attempt(() => {
      if (suggestion.kind === 'company') return claim(line, suggestion);
      return suggestion.kind === 'entered' ? link(line, suggestion) : ignore(line, suggestion);
    }),
  );
  return {
    follow,
    offerOthers: (outcome: BankClaimOutcome, company: Option) =>
      void attempt(() => offerOthers(outcome, company)),
  };
}

import {
  loanFormOf,
  loanPages,
  type LoanDraft,
  type LoanForm,
  type LoanProblem,
} from '@biopark/domain/internal';
import { checkLoanForm, loanProblemAt } from '@biopark/domain/internal/schemas';
import { useEffect, useRef, useState } from 'react';
import { useForm, type Path } from 'react-hook-form';
import { fieldErrorsOf, messageOf } from '../../../../foundation/feedback/failure.ts';
import { useFeedback } from '../../../../foundation/feedback/feedback.ts';
import { mergeEdits } from '../../../../patterns/form/mergeEdits.ts';
import { useDraft } from './useDraft.tsx';
import { useThisYear } from './useThisYear.ts';

export const LAST_PAGE = loanPages.length - 1;

interface WizardOptions {
  defaultValue?: Partial<LoanForm>;
  draft?: LoanDraft;
  defaultPage?: number;
  loadDraft?(baseId: string): Promise<(LoanDraft & { form: Partial<LoanForm> }) | null>;
  onSave(draft: LoanForm & Partial<LoanDraft>): Promise<LoanDraft>;
  onSubmit(application: LoanForm & LoanDraft): Promise<unknown>;
}

/** The wizard without its markup: pages, checks, focus, saving and submission. */
export function useWizard({
  defaultValue = {},
  draft,
  defaultPage = draft?.page ?? 1,
  loadDraft,
  onSave,
  onSubmit,
}: WizardOptions) {
  const { toast, attempt } = useFeedback();
  const thisYear = useThisYear();
  const [initial] = useState(() => loanFormOf(defaultValue, thisYear));
  // The fields have no rules of their own, so a change only takes the field's message away.
  const form = useForm<LoanForm>({ defaultValues: initial, mode: 'onChange' });

  const [uploads] = useState(() => new Set<string>());
  const [page, showPage] = useState(Math.min(Math.max(defaultPage - 1, 0), LAST_PAGE));
  // A save may start before the new page has rendered.
  const openPage = useRef(page);
  const saver = useDraft(form, draft, (typed) => onSave({ ...typed, page: openPage.current + 1 }));
  const check = () => checkLoanForm(form.getValues(), thisYear).problems;
  /** The faults that the user has been shown. Each stays marked until a later check finds it mended. */
  const [problems, setProblems] = useState(() => (page === LAST_PAGE ? check() : []));
  const [failure, setFailure] = useState<string>();
  const [target, setTarget] = useState<{ path?: string }>();
  const root = useRef<HTMLFormElement>(null);

  useEffect(() => {
    if (!target) return;
    const place = root.current?.querySelector(target.path ? `[data-path="${target.path}"]` : 'h2');
    const control = place?.querySelector('input:not([hidden]), textarea, select, button') ?? place;
    (target.path ? place : root.current)?.scrollIntoView({
      block: target.path ? 'nearest' : 'start',
    });
    (control as HTMLElement | null)?.focus({ preventScroll: true });
  }, [target]);

  function setPage(next: number) {
    openPage.current = next;
    showPage(next);
    saver.saveTurn();
  }

  function show(faults: LoanProblem[]) {
    form.clearErrors();
    for (const { path, message } of faults) form.setError(path as Path<LoanForm>, { message });
    setProblems(faults);
  }

  /** Leaving a page would cancel its uploads. */
  function heldByUploads(): boolean {
    if (uploads.size > 0) toast('还有文件未上传完成，请等待、重试或取消', { tone: 'warning' });
    return uploads.size > 0;
  }

  function turnTo(next: number) {
    if (next === page || heldByUploads()) return;
    const marked = new Set(problems.map(({ path }) => path));
    show(check().filter(({ path }) => next === LAST_PAGE || marked.has(path)));
    setPage(next);
    setTarget({});
  }

  function goTo({ page: next, path }: LoanProblem) {
    if (heldByUploads()) return;
    show(problems);
    setPage(next);
    setTarget({ path });
  }

  function goOn() {
    const here = check().filter((problem) => problem.page === page);
    if (!here[0]) return turnTo(page + 1);
    show([...problems.filter((problem) => problem.page !== page), ...here]);
    setTarget({ path: here[0].path });
  }

  function refuse(faults: LoanProblem[]) {
    show(faults);
    if (faults.length > 0) setTarget({ path: 'problems' });
    return faults.length > 0;
  }

  async function submit() {
    setFailure(undefined);
    if (heldByUploads() || refuse(check())) return;
    try {
      const saved = await saver.flush();
      await onSubmit({ ...form.getValues(), ...saved });
      toast('提交成功');
    } catch (error) {
      const faults = Object.entries(fieldErrorsOf(error))
        .map(([path, message]) => loanProblemAt(path, message))
        .filter((problem) => problem.page >= 0);
      // The note on saving offers the way on from a newer draft.
      if (!refuse(faults) && saver.getStatus().state !== 'failed') setFailure(messageOf(error));
    }
  }

  const loadNewer = () =>
    attempt(async () => {
      const { draft: read, form: base = initial } = saver.lastStored;
      const newer = read && (await loadDraft?.(read.baseId));
      if (!newer) throw new Error('这份申请已提交或删除，不能再修改');
      const theirs = loanFormOf(newer.form, thisYear);
      form.reset(mergeEdits({ ...base }, { ...form.getValues() }, { ...theirs }).values);
      saver.resumeFrom(newer, theirs);
      setFailure(undefined);
      toast('已载入最新内容，并保留了您的修改');
    });

  return {
    loadNewer: loadDraft && loadNewer,
    form,
    saver,
    uploads,
    root,
    page,
    problems,
    failure,
    turnTo,
    goTo,
    goOn,
    submit,
  };
}

import {
  loanCalls,
  type Loan,
  type LoanAcceptance,
  type LoanDetail,
  type LoanDraft,
  type LoanForm,
  type LoanQuery,
  type LoanRef,
  type LoanSupplement,
  type Page,
  type StoredFile,
  type WireLoanForm,
} from '@biopark/domain/internal';
import { methodsFor } from '../../patterns/methodsFor.ts';
import { adapted, pageOf, record } from '../../transport/answerShape.ts';
import type { CallOptions } from '../../transport/options.ts';
import type { Transport } from '../../transport/transport.ts';

type Fields = Partial<LoanForm> & { companyId?: string };

/** Each file becomes its id, and the products one text. */
const toWire = <Input extends Fields>(input: Input) =>
  Object.fromEntries(
    Object.entries(input).map(([name, value]) => [
      name,
      name === 'productIds'
        ? (value as string[] | undefined)?.join()
        : name.endsWith('Files')
          ? (value as StoredFile[] | undefined)?.map(({ id }) => id)
          : value,
    ]),
  ) as Omit<Input, keyof LoanForm> & WireLoanForm;

export function loansApi(transport: Transport) {
  const { update, ...wire } = methodsFor(transport, loanCalls);
  const byId =
    <Output>(send: (ref: LoanRef, options?: CallOptions) => Output) =>
    (baseId: string, options?: CallOptions) =>
      send({ baseId }, options);
  const lister = (list: typeof wire.list) =>
    adapted(
      transport,
      ({ pageNum, ...query }: LoanQuery, options?: CallOptions) =>
        list({ ...query, pageNumber: pageNum }, options),
      ({ rows, total, sortable }: Page<Loan>): Page<Loan> => ({ ...pageOf(rows, total), sortable }),
    );
  const reader = (read: typeof wire.detail) =>
    adapted(transport, read, ({ detail }): LoanDetail => record(detail));

  return {
    ...wire,
    list: lister(wire.list),
    detail: reader(wire.detail),
    export: (baseIds: string[], options?: CallOptions) => wire.export({ baseIds }, options),
    timeline: byId(wire.timeline),
    decisions: byId(wire.decisions),
    saveDraft: (draft: Fields & Partial<LoanDraft>, options?: CallOptions) =>
      wire.saveDraft(toWire(draft), options),
    /** Submits an application that has no draft. */
    add: (form: Fields, options?: CallOptions) => wire.add(toWire(form), options),
    /** Submits a draft, or an application that the first round sent back. */
    submit: (draft: Fields & LoanDraft, options?: CallOptions) => update(toWire(draft), options),
    supplement: (supplement: Partial<LoanForm> & LoanSupplement, options?: CallOptions) =>
      wire.supplement(toWire(supplement), options),
    discard: byId(wire.discard),
    withdraw: byId(wire.withdraw),
    copy: byId(wire.copy),
    colleagues: byId(wire.colleagues),
    accept: (
      decisionId: string,
      { offer, ...options }: CallOptions & Pick<LoanAcceptance, 'offer'> = {},
    ) => wire.accept({ decisionId, offer }, options),
    afterLoanFiles: byId(wire.afterLoanFiles),
    checkList: lister(wire.checkList),
    checkDetail: reader(wire.checkDetail),
  };
}

import {
  loanCalls as calls,
  type Call,
  type Loan,
  type LoanAcceptance,
  type LoanDetail,
  type LoanDetailQuery,
  type LoanDraft,
  type LoanForm,
  type LoanQuery,
  type LoanRef,
  type LoanSupplement,
  type Page,
  type StoredFile,
  type WireLoanForm,
} from '@biopark/domain/internal';
import { methodsOver } from '../../../transport/methods.ts';
import type { CallOptions } from '../../../transport/options.ts';
import type { Transport } from '../../../transport/transport.ts';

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

export function financingArea(transport: Transport) {
  const { plain, bare } = methodsOver(transport);
  const byId =
    <Output>(call: Call<LoanRef, Output>) =>
    (baseId: string, options?: CallOptions) =>
      transport.send(call, { baseId }, options);
  const lister =
    (call: typeof calls.list) =>
    async ({ pageNum, ...query }: LoanQuery, options?: CallOptions): Promise<Page<Loan>> => {
      const { rows, total } = await transport.send(
        call,
        { ...query, pageNumber: pageNum },
        options,
      );
      return { rows, total };
    };
  const reader =
    (call: typeof calls.detail) =>
    async (query: LoanDetailQuery, options?: CallOptions): Promise<LoanDetail> =>
      (await transport.send(call, query, options)).detail;

  return {
    loans: {
      list: lister(calls.list),
      detail: reader(calls.detail),
      export: (baseIds: string[], options?: CallOptions) =>
        transport.download(calls.export, { baseIds }, options),
      timeline: byId(calls.timeline),
      decisions: byId(calls.decisions),
      prefill: plain(calls.prefill),
      saveDraft: (draft: Fields & Partial<LoanDraft>, options?: CallOptions) =>
        transport.send(calls.saveDraft, toWire(draft), options),
      /** Submits an application that has no draft. */
      add: (form: Fields, options?: CallOptions) =>
        transport.send(calls.add, toWire(form), options),
      /** Submits a draft, or an application that the first round sent back. */
      submit: (draft: Fields & LoanDraft, options?: CallOptions) =>
        transport.send(calls.update, toWire(draft), options),
      supplement: (supplement: Partial<LoanForm> & LoanSupplement, options?: CallOptions) =>
        transport.send(calls.supplement, toWire(supplement), options),
      discard: byId(calls.discard),
      withdraw: byId(calls.withdraw),
      copy: byId(calls.copy),
      colleagues: byId(calls.colleagues),
      transfer: plain(calls.transfer),
      accept: (
        decisionId: string,
        { offer, ...options }: CallOptions & Pick<LoanAcceptance, 'offer'> = {},
      ) => transport.send(calls.accept, { decisionId, offer }, options),
      addAfterLoanFiles: plain(calls.addAfterLoanFiles),
      afterLoanFiles: byId(calls.afterLoanFiles),
      power: bare(calls.power),
      checkList: lister(calls.checkList),
      checkDetail: reader(calls.checkDetail),
      firstCheck: plain(calls.firstCheck),
      secondCheck: plain(calls.secondCheck),
      amendOffer: plain(calls.amendOffer),
    },
  };
}

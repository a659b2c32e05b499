import type {
  Call,
  Decision,
  NoInput,
  OutcomeAudit,
  OutcomeQuery,
  WireList,
} from '@biopark/domain/internal';
import { methodsOver } from '../../../transport/methods.ts';
import type { CallOptions } from '../../../transport/options.ts';
import type { Transport } from '../../../transport/transport.ts';

export const camelCased = (wire: object): object =>
  Object.fromEntries(
    Object.entries(wire).map(([name, value]) => [
      name.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase()),
      value,
    ]),
  );

interface AuditCalls<Wire, Facts, Submission> {
  list: Call<OutcomeQuery, WireList<Wire>>;
  detail: Call<{ id: string }, NoInfer<Wire> & Facts>;
  mine: Call<NoInput, NoInfer<Wire & Facts>[]>;
  apply: Call<Submission, { id: string }>;
  audit: Call<OutcomeAudit, null>;
}

/** Both halves of an application. `fromWire` passes on the fields that it does not know. */
export function auditMethods<Wire, Row, Facts, Submission extends object>(
  transport: Transport,
  calls: AuditCalls<Wire, Facts, Submission>,
  fromWire: (wire: Wire) => Row,
) {
  const { paged, plain } = methodsOver(transport);
  const detailFromWire = (wire: Wire & Facts) => fromWire(wire) as Row & Facts;
  return {
    list: paged(calls.list, fromWire),
    detail: async (id: string, options?: CallOptions) =>
      detailFromWire(await transport.send(calls.detail, { id }, options)),
    /** The caller's own applications, every version, newest first. */
    mine: async (options?: CallOptions) =>
      (await transport.send(calls.mine, {}, options)).map(detailFromWire),
    apply: plain(calls.apply),
    decide: (id: string, decision: Decision, options?: CallOptions): Promise<null> =>
      transport.send(
        calls.audit,
        {
          id,
          auditState: decision.state,
          auditOpinion: decision.state === -1 ? decision.reason : undefined,
        },
        options,
      ),
  };
}

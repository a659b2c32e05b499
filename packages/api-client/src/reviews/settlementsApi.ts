import {
  settlementCalls,
  type Decision,
  type Settlement,
  type SettlementDetail,
  type WireSettlement,
} from '@biopark/domain';
import { methodsOver } from '../request/methods.ts';
import type { CallOptions } from '../request/options.ts';
import type { Transport } from '../request/transport.ts';

const camelCase = (name: string) =>
  name.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());

function fromWire<Shown extends Settlement>(wire: WireSettlement): Shown {
  const fields = Object.fromEntries(
    Object.entries(wire).map(([name, value]) => [camelCase(name), value]),
  );
  return { ...fields, whetherSettled: wire.whether_settled === 1 } as Shown;
}

export const settlementsApi = (transport: Transport) => ({
  list: methodsOver(transport).paged(settlementCalls.list, fromWire<Settlement>),
  detail: async (id: string, options?: CallOptions): Promise<SettlementDetail> =>
    fromWire(await transport.send(settlementCalls.detail, { id }, options)),
  decide: (id: string, decision: Decision, options?: CallOptions): Promise<null> =>
    transport.send(
      settlementCalls.audit,
      {
        id,
        auditState: decision.state,
        auditOpinion: decision.state === -1 ? decision.reason : undefined,
      },
      options,
    ),
});

import {
  providerCalls,
  settlementCalls,
  type Decision,
  type OutcomeQuery,
  type Page,
  type ProviderApplication,
  type ProviderFacts,
  type Settlement,
  type SettlementFacts,
  type WireProvider,
  type WireSettlement,
} from '@biopark/domain/internal';
import { outcomeOf } from '../../patterns/decisions.ts';
import { methodsFor, withRows } from '../../patterns/methodsFor.ts';
import { adapted } from '../../transport/answerShape.ts';
import type { CallOptions } from '../../transport/options.ts';
import type { Transport } from '../../transport/transport.ts';

const camelCased = (wire: object): object =>
  Object.fromEntries(
    Object.entries(wire).map(([name, value]) => [
      name.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase()),
      value,
    ]),
  );

interface WireMethods<Wire, Facts> {
  list(query: OutcomeQuery, options?: CallOptions): Promise<Page<Wire>>;
  detail(id: string, options?: CallOptions): Promise<NoInfer<Wire> & Facts>;
  mine(options?: CallOptions): Promise<NoInfer<Wire & Facts>[]>;
}

/** `fromWire` passes on the fields that it does not know. */
function readsOf<Wire, Row, Facts>(
  transport: Transport,
  wire: WireMethods<Wire, Facts>,
  fromWire: (row: Wire) => Row,
) {
  const detailFrom = (row: Wire & Facts) => fromWire(row) as Row & Facts;
  return {
    list: withRows(transport, wire.list, fromWire),
    detail: adapted(transport, wire.detail, detailFrom),
    /** The caller's own applications, every version, newest first. */
    mine: adapted(transport, wire.mine, (rows) => rows.map(detailFrom)),
  };
}

const settlementFrom = ({ whether_settled, settled_number, ...wire }: WireSettlement) =>
  ({
    ...camelCased(wire),
    whetherSettled: whether_settled === 1,
    roomIds: settled_number.split('/').flatMap((entry) => entry.split(',')[2] ?? []),
  }) as Settlement;

const providerFrom = (wire: WireProvider) => camelCased(wire) as ProviderApplication;

export function reviewsArea(transport: Transport) {
  const { audit: auditSettlement, ...settlements } = methodsFor(transport, settlementCalls);
  const { audit: auditProvider, ...providers } = methodsFor(transport, providerCalls);
  const decideBy =
    (audit: typeof auditProvider) => (id: string, decision: Decision, options?: CallOptions) =>
      audit(outcomeOf(id, decision), options);
  return {
    settlements: {
      ...settlements,
      ...readsOf<WireSettlement, Settlement, SettlementFacts>(
        transport,
        settlements,
        settlementFrom,
      ),
      decide: decideBy(auditSettlement),
    },
    providers: {
      ...providers,
      ...readsOf<WireProvider, ProviderApplication, ProviderFacts>(
        transport,
        providers,
        providerFrom,
      ),
      decide: decideBy(auditProvider),
    },
  };
}

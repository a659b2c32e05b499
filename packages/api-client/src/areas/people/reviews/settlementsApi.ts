import {
  settlementCalls,
  type Settlement,
  type SettlementFacts,
  type SettlementSubmission,
  type WireSettlement,
} from '@biopark/domain/internal';
import type { Transport } from '../../../transport/transport.ts';
import { auditMethods, camelCased } from './auditMethods.ts';

const fromWire = ({ whether_settled, settled_number, ...wire }: WireSettlement) =>
  ({
    ...camelCased(wire),
    whetherSettled: whether_settled === 1,
    roomIds: settled_number.split('/').flatMap((entry) => entry.split(',')[2] ?? []),
  }) as Settlement;

export const settlementsApi = (transport: Transport) =>
  auditMethods<WireSettlement, Settlement, SettlementFacts, SettlementSubmission>(
    transport,
    settlementCalls,
    fromWire,
  );

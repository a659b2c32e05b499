import { loanStatisticsCalls as calls } from '@biopark/domain/internal';
import { methodsOver } from '../../../transport/methods.ts';
import type { Transport } from '../../../transport/transport.ts';

export function loanStatisticsArea(transport: Transport) {
  const { plain, download } = methodsOver(transport);
  return { loanStatistics: { report: plain(calls.report), export: download(calls.export) } };
}

import {
  labCalls,
  visitCalls,
  visitPlacesIn,
  type Appointment,
  type AppointmentCalls,
  type AppointmentHistory,
  type Decision,
  type LabBooking,
  type LabFlags,
  type NewVisit,
  type Visit,
  type WireLabFacts,
  type WireLabFlags,
  type WireVisitFacts,
} from '@biopark/domain/internal';
import { checkOf } from '../../../patterns/checkOf.ts';
import { methodsOver } from '../../../transport/methods.ts';
import type { CallOptions } from '../../../transport/options.ts';
import type { Transport } from '../../../transport/transport.ts';

function sharedMethods<Facts, Draft, Row>(
  transport: Transport,
  calls: AppointmentCalls<Facts, Draft>,
  fromWire: (wire: Appointment & Facts) => Row,
) {
  const { paged, download } = methodsOver(transport);
  return {
    list: paged(calls.list, fromWire),
    async detail(id: string, options?: CallOptions): Promise<Row & AppointmentHistory> {
      const wire = await transport.send(calls.detail, { id }, options);
      return { ...fromWire(wire), warnings: wire.warnings, timeline: wire.timeline };
    },
    decide: (id: string, decision: Decision, options?: CallOptions): Promise<null> =>
      transport.send(calls.audit, checkOf(id, decision), options),
    cancel: (id: string, options?: CallOptions): Promise<null> =>
      transport.send(calls.cancel, { id }, options),
    export: download(calls.export),
  };
}

const toVisit = (wire: Appointment & WireVisitFacts): Visit => ({
  ...wire,
  intentionVisit: visitPlacesIn(wire.intentionVisit),
  whetherOutsideCity: wire.whetherOutsideCity === 1,
});

export const visitsApi = (transport: Transport) => ({
  ...sharedMethods(transport, visitCalls, toVisit),
  add: (visit: NewVisit, options?: CallOptions): Promise<{ id: string }> =>
    transport.send(
      visitCalls.add,
      {
        ...visit,
        intentionVisit: visit.intentionVisit.join(','),
        whetherOutsideCity: visit.whetherOutsideCity ? 1 : 0,
      },
      options,
    ),
});

const toFlags = (wire: WireLabFlags | null | undefined): LabFlags | null =>
  wire
    ? Object.fromEntries(Object.entries(wire).map(([flag, text]) => [flag, text === 'true']))
    : null;

const toLabBooking = (wire: Appointment & WireLabFacts): LabBooking => ({
  ...wire,
  parallelLaboratory: toFlags(wire.parallelLaboratory),
  innovationLaboratory: toFlags(wire.innovationLaboratory),
});

export function labsApi(transport: Transport) {
  const { plain } = methodsOver(transport);
  return {
    ...sharedMethods(transport, labCalls, toLabBooking),
    add: plain(labCalls.add),
    clashes: plain(labCalls.clashes),
    setReport: plain(labCalls.setReport),
  };
}

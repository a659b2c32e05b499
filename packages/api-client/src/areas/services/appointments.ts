import {
  labCalls,
  labChecklistOf,
  visitCalls,
  visitPlacesIn,
  type Appointment,
  type AppointmentHistory,
  type LabBooking,
  type LabFlags,
  type NewVisit,
  type Visit,
  type WireLabFacts,
  type WireLabFlags,
  type WireVisitFacts,
} from '@biopark/domain/internal';
import { methodsFor, withRows } from '../../patterns/methodsFor.ts';
import { adapted } from '../../transport/answerShape.ts';
import type { CallOptions } from '../../transport/options.ts';
import type { Transport } from '../../transport/transport.ts';

const toVisit = <Beside>(
  wire: Appointment & WireVisitFacts & Beside,
): Visit & Omit<Beside, keyof Visit> => ({
  ...wire,
  intentionVisit: visitPlacesIn(wire.intentionVisit),
  whetherOutsideCity: wire.whetherOutsideCity === 1,
});

const toFlags = (wire: WireLabFlags | null | undefined): LabFlags | null =>
  wire
    ? Object.fromEntries(Object.entries(wire).map(([flag, text]) => [flag, text === 'true']))
    : null;

const toLabBooking = <Beside>(
  wire: Appointment & WireLabFacts & Beside,
): LabBooking & Omit<Beside, keyof LabBooking> => ({
  ...wire,
  checklist: toFlags(labChecklistOf(wire)),
  parallelLaboratory: toFlags(wire.parallelLaboratory),
  innovationLaboratory: toFlags(wire.innovationLaboratory),
});

export function appointmentsArea(transport: Transport) {
  const visits = methodsFor(transport, visitCalls);
  const labs = methodsFor(transport, labCalls);
  return {
    visits: {
      ...visits,
      list: withRows(transport, visits.list, (row): Visit => toVisit(row)),
      detail: adapted(transport, visits.detail, (wire): Visit & AppointmentHistory =>
        toVisit(wire),
      ),
      add: ({ intentionVisit, whetherOutsideCity, ...visit }: NewVisit, options?: CallOptions) =>
        visits.add(
          {
            ...visit,
            intentionVisit: intentionVisit.join(),
            whetherOutsideCity: whetherOutsideCity ? 1 : 0,
          },
          options,
        ),
    },
    labs: {
      ...labs,
      list: withRows(transport, labs.list, (row): LabBooking => toLabBooking(row)),
      detail: async (id: string, options?: CallOptions): Promise<LabBooking & AppointmentHistory> =>
        toLabBooking(await labs.detail(id, options)),
    },
  };
}

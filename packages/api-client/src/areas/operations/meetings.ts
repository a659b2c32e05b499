import {
  meetingOptionCalls,
  meetingRoomCalls,
  reservationCalls,
  type Decision,
} from '@biopark/domain/internal';
import { bookingAuditOf } from '../../patterns/decisions.ts';
import { methodsFor } from '../../patterns/methodsFor.ts';
import type { CallOptions } from '../../transport/options.ts';
import type { Transport } from '../../transport/transport.ts';

export function meetingsArea(transport: Transport) {
  const rooms = methodsFor(transport, meetingRoomCalls);
  const { audit, ...reservations } = methodsFor(transport, reservationCalls);
  return {
    meetingOptions: {
      place: methodsFor(transport, meetingOptionCalls.place),
      facility: methodsFor(transport, meetingOptionCalls.facility),
      service: methodsFor(transport, meetingOptionCalls.service),
    },
    meetingRooms: {
      ...rooms,
      setAvailable: (id: string, available: boolean, options?: CallOptions) =>
        rooms.setAvailable({ id, available: available ? 1 : 0 }, options),
    },
    reservations: {
      ...reservations,
      decide: (id: string, decision: Decision, options?: CallOptions) =>
        audit(bookingAuditOf(id, decision), options),
    },
  };
}

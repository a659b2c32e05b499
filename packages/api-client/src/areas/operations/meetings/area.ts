import {
  meetingOptionCalls,
  reservationCalls,
  meetingRoomCalls as roomCalls,
  type MeetingOptionKind,
} from '@biopark/domain/internal';
import { bookingMethods } from '../../../patterns/bookingMethods.ts';
import type { CallOptions } from '../../../transport/options.ts';
import { recordMethodsOver } from '../../../transport/recordMethods.ts';
import type { Transport } from '../../../transport/transport.ts';

export function meetingsArea(transport: Transport) {
  const { plain, bare, pages, batch } = recordMethodsOver(transport);

  function optionsOf(kind: MeetingOptionKind) {
    const calls = meetingOptionCalls[kind];
    return {
      all: bare(calls.all),
      list: pages(calls.list),
      add: plain(calls.add),
      edit: plain(calls.edit),
      delete: batch(calls.delete),
    };
  }

  return {
    meetingOptions: {
      place: optionsOf('place'),
      facility: optionsOf('facility'),
      service: optionsOf('service'),
    },
    meetingRooms: {
      list: pages(roomCalls.list),
      add: plain(roomCalls.add),
      edit: plain(roomCalls.edit),
      setAvailable: (id: string, available: boolean, options?: CallOptions) =>
        transport.send(roomCalls.setAvailable, { id, available: available ? 1 : 0 }, options),
      delete: batch(roomCalls.delete),
    },
    reservations: {
      ...bookingMethods(transport, reservationCalls),
      schedule: plain(reservationCalls.schedule),
      add: plain(reservationCalls.add),
      list: pages(reservationCalls.list),
      own: pages(reservationCalls.own),
      usage: pages(reservationCalls.usage),
      /** Raises the meeting's bill. */
      end: plain(reservationCalls.end),
      /** Corrects an ended meeting, and its bill. */
      amend: plain(reservationCalls.amend),
    },
  };
}

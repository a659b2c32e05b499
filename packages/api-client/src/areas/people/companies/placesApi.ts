import {
  placeCalls,
  type Page,
  type Room,
  type RoomQuery,
  type RoomTotals,
} from '@biopark/domain/internal';
import { methodsOver } from '../../../transport/methods.ts';
import type { CallOptions } from '../../../transport/options.ts';
import type { Transport } from '../../../transport/transport.ts';

export function placesApi(transport: Transport) {
  const { plain, bare } = methodsOver(transport);
  return {
    areaTree: bare(placeCalls.areaTree),
    buildingTree: bare(placeCalls.buildingTree),
    async rooms(query: RoomQuery, options?: CallOptions): Promise<Page<Room> & RoomTotals> {
      const { list, ...totals } = await transport.send(placeCalls.rooms, query, options);
      return { rows: list, ...totals };
    },
    addRooms: plain(placeCalls.addRooms),
    editRoom: plain(placeCalls.editRoom),
    deleteRoom: (id: string, options?: CallOptions) =>
      transport.send(placeCalls.deleteRoom, { id }, options),
  };
}

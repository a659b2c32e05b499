import type { Call, Shape, WireList } from '@biopark/domain/internal';
import { unreadableAnswer } from './ApiError.ts';
import type { ApiClientOptions } from './options.ts';

/** A record or a list, where one is due. */
export function record<Data>(data: Data): Data {
  if (typeof data !== 'object' || !data) throw unreadableAnswer();
  return data;
}

export function pageOf<Row>(rows: Row[], total: number) {
  if (!Array.isArray(rows) || typeof total !== 'number') throw unreadableAnswer();
  rows.forEach(record);
  return { rows, total };
}

/** Refuses an answer that its call's shape rules out. Only a write may answer with nothing. */
export function fitting(
  { shape, effect, mayFindNothing }: Call & { shape?: Shape },
  data: unknown,
) {
  if (shape === 'batch' || (effect === 'read' && !mayFindNothing)) record(data);
  if (shape === 'list') pageOf((data as WireList<unknown>).list, (data as WireList<unknown>).total);
  return data;
}

/** A method whose answer differs from that on the wire. What `fromWire` cannot read is an `ApiError`. */
export const adapted =
  <Args extends unknown[], Wire, Shown>(
    transport: Pick<ApiClientOptions, 'onError'>,
    method: (...args: Args) => Promise<Wire>,
    fromWire: (wire: Wire) => Shown,
  ) =>
  async (...args: Args): Promise<Shown> => {
    const wire = await method(...args);
    try {
      return fromWire(wire);
    } catch (cause) {
      const error = unreadableAnswer(cause);
      transport.onError?.(error);
      throw error;
    }
  };

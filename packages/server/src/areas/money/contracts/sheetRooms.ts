import { premisesOf, type Company, type Period } from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { inBatches } from '../../../platform/db/queries.ts';
import { roomFinder, type RoomMatch } from '../../../platform/directory/roomFinder.ts';
import type { RowRemark } from '../../../platform/imports/importDefinition.ts';
import {
  allContracts,
  contractKey,
  contractKeyOf,
  overlap,
  type StoredContract,
} from './contractQueries.ts';
import { linkedRooms, matchPremises, samePremises, toLeaseRoom } from './leaseRooms.ts';
import { allocationInTheWay, clashMessage, holds, type Hold } from './roomHolds.ts';

/** What a sheet's row says of its premises. */
interface RoomCells {
  contractNo: string;
  tenantName: Company;
  term: Period;
  roomNumber: string;
  buildingName?: string;
  portfolioName?: string;
  areaSize?: string;
}

/** `whose` names the row that makes it, if it is the sheet's own. */
type Claim = Hold & { whose?: string };

const COLUMN = '房间号';

/** Each row with the contract of its number, if one is stored, and the rooms that it means. */
export async function withRooms<Row extends RoomCells>(context: WorkContext, rows: readonly Row[]) {
  const find = await roomFinder(context.db);
  const contracts = new Map<string, StoredContract>();
  for (const keys of inBatches(rows.map(({ contractNo }) => contractKeyOf(contractNo))))
    for (const contract of await allContracts(context).where(contractKey, 'in', keys).execute())
      contracts.set(contractKeyOf(contract.contractNo), contract);
  const linked = await linkedRooms(
    context.db,
    [...contracts.values()].map(({ id }) => id),
  );

  return rows.map((row) => {
    const stored = contracts.get(contractKeyOf(row.contractNo));
    // An empty cell never erases what is stored.
    const premises = {
      roomNumber: row.roomNumber,
      buildingName: row.buildingName ?? stored?.buildingName,
      portfolioName: row.portfolioName ?? stored?.portfolioName,
    };
    const asStored = stored !== undefined && samePremises(premises, stored);
    const kept = asStored ? linked.get(stored.id) : undefined;
    let match: RoomMatch = kept ? { outcome: 'found', rooms: kept } : matchPremises(find, premises);
    // A new room may lie outside the building that is stored.
    if (!match.rooms && !asStored) match = matchPremises(find, row);
    const { rooms = [], problem } = match;
    const { buildingName, areaSize } = premisesOf(rooms.map(toLeaseRoom));
    const filled =
      asStored || rooms.length === 0
        ? {}
        : { buildingName: row.buildingName ?? buildingName, areaSize: row.areaSize ?? areaSize };
    return { row, stored, rooms, problem, filled };
  });
}

/** A row is at fault if a stored lease, or an earlier row, has one of its rooms on one of its days. */
export async function sheetClashes(
  context: WorkContext,
  rows: readonly { values: RoomCells; name: string }[],
): Promise<RowRemark[][]> {
  const placed = await withRooms(
    context,
    rows.map(({ values }) => values),
  );
  const overwritten = new Set(placed.map(({ stored }) => stored?.id));
  const claims = new Map<string, Claim[]>();
  const claim = (hold: Claim) =>
    claims.set(hold.roomId, [...(claims.get(hold.roomId) ?? []), hold]);
  for (const hold of await holds(context.db).execute())
    if (!overwritten.has(hold.contractId)) claim(hold);

  return placed.map(({ row: { contractNo, tenantName, term }, rooms }, index) => {
    for (const room of rooms) {
      const other = claims.get(room.id)?.find((hold) => overlap(term, hold));
      if (other) return [{ column: COLUMN, message: clashMessage(room, other, other.whose) }];
    }
    const whose = `${rows[index]?.name}的`;
    for (const { id: roomId } of rooms)
      claim({ ...term, roomId, contractNo, tenantName: tenantName.name, reviewState: 0, whose });
    return [];
  });
}

export async function sheetRoomWarnings(
  context: WorkContext,
  rows: readonly RoomCells[],
): Promise<RowRemark[][]> {
  const remarks: RowRemark[][] = [];
  for (const { row, stored, rooms, problem } of await withRooms(context, rows)) {
    const companyId = row.tenantName.id;
    const others = rooms.filter((room) => room.companyId && room.companyId !== companyId);
    const allocation = await allocationInTheWay(context, {
      id: '',
      companyId,
      rooms: others,
      days: row.term,
    });
    const message = problem
      ? `${problem}。按文字保存，不关联房间`
      : allocation && `${allocation}，请在审核前核对`;
    remarks.push(message && stored?.reviewState !== 1 ? [{ column: COLUMN, message }] : []);
  }
  return remarks;
}

import { companyById } from '../../../platform/backend/companyScope.ts';
import { countOf, insertAll } from '../../../platform/db/queries.ts';
import { revise } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { undoOfRecords } from '../../../platform/imports/undoRecords.ts';
import { deleteContracts } from './contractLife.ts';
import { contractById, type StoredContract } from './contractQueries.ts';
import { reportPayeeChange } from './saveContract.ts';
import { signedCopies } from './signedCopies.ts';

async function snapshots(db: Db, ids: string[]) {
  const contracts = await db.selectFrom('contracts').selectAll().where('id', 'in', ids).execute();
  const links = await db
    .selectFrom('contractRooms')
    .selectAll()
    .where('contractId', 'in', ids)
    .orderBy('roomId')
    .execute();
  const copies = await signedCopies(db, ids);
  return contracts.map(({ id, version: _version, ...columns }) => ({
    id,
    label: columns.contractNo,
    state: {
      columns,
      roomIds: links.filter(({ contractId }) => contractId === id).map(({ roomId }) => roomId),
      // No sheet writes these, but attaching one is a change that an undo must not lose.
      copyIds: copies.filter(({ subjectId }) => subjectId === id).map((file) => file.id),
    },
  }));
}

export const contractUndo = undoOfRecords({
  idOf: ({ id }: StoredContract) => id,
  snapshots,
  whenChanged: '导入后已审核或修改，或被之后的导入覆盖',
  remove: async (context, { id }) => (await deleteContracts(context, [id])).skipped[0]?.reason,
  async restore(context, { id, label }, { columns, roomIds }) {
    const { db, log } = context;
    const payee = await db
      .selectFrom('payeeAccounts')
      .select('accountNo')
      .where('id', '=', columns.payeeId ?? '')
      .executeTakeFirst();
    if (columns.payeeId && !payee) return '原来的收款账户已被删除';
    if (!(await companyById(db, columns.companyId))) return '原来的企业已被删除';
    if (
      roomIds.length > 0 &&
      (await countOf(db.selectFrom('rooms').where('id', 'in', roomIds))) < roomIds.length
    )
      return '原来的房间已被删除';

    const overwritten = await contractById(context, id);
    await revise(db, 'contracts', id, columns);
    await db.deleteFrom('contractRooms').where('contractId', '=', id).execute();
    await insertAll(
      db,
      'contractRooms',
      roomIds.map((roomId) => ({ contractId: id, roomId })),
    );
    log({ subject: 'contract', subjectId: id, action: '撤销导入，恢复原值', note: label });
    return reportPayeeChange(context, overwritten, payee?.accountNo);
  },
});

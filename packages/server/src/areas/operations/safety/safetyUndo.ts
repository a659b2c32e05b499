import type { Context } from '../../../platform/backend/context.ts';
import type { Db } from '../../../platform/db/store.ts';
import { undoOfRecords } from '../../../platform/imports/undoRecords.ts';
import { reviseHazard, updateInspection } from './hazardChanges.ts';
import { tellOfRemoval } from './saveInspection.ts';
import type { HazardRow } from './tables.ts';

async function snapshots(db: Db, ids: string[]) {
  const inspections = await db
    .selectFrom('inspections')
    .innerJoin('companies', 'companies.id', 'inspections.companyId')
    .selectAll('inspections')
    .select('companies.name')
    .where('inspections.id', 'in', ids)
    .where('deletedAt', 'is', null)
    .execute();
  const hazards = await db
    .selectFrom('hazards')
    .selectAll()
    .where('inspectionId', 'in', ids)
    .orderBy('id')
    .execute();
  return inspections.map(({ id, name, version: _version, ...columns }) => ({
    id,
    label: `${name} ${columns.checkDate}`,
    state: {
      columns,
      // Versions rise with an undo too, so they are no part of the state.
      hazards: hazards
        .filter(({ inspectionId }) => inspectionId === id)
        .map((hazard) => ({ ...hazard, version: 0 })),
    },
  }));
}

type Inspection = Awaited<ReturnType<typeof snapshots>>[number];

async function withdraw(context: Context, { id, state }: Inspection, hazards: HazardRow[]) {
  if (hazards.length === 0) return;
  await context.db
    .deleteFrom('hazards')
    .where(
      'id',
      'in',
      hazards.map((hazard) => hazard.id),
    )
    .execute();
  await tellOfRemoval(context, { id, ...state.columns }, hazards);
}

/** An inspection is undone as a whole, with its hazards. */
export const safetyUndo = undoOfRecords({
  idOf: ({ inspection }: { inspection: { id: string } }) => inspection.id,
  snapshots,
  whenChanged: '导入后有过修改或整改，或被之后的导入覆盖',
  async remove(context, inspection) {
    const { id, label, state } = inspection;
    await withdraw(context, inspection, state.hazards);
    await context.db.deleteFrom('inspections').where('id', '=', id).execute();
    context.log({ subject: 'inspection', subjectId: id, note: label });
  },
  async restore(context, inspection, former) {
    const { id, label, state } = inspection;
    const earlier = new Map(former.hazards.map((hazard) => [hazard.id, hazard]));
    await withdraw(
      context,
      inspection,
      state.hazards.filter((hazard) => !earlier.has(hazard.id)),
    );
    for (const hazard of state.hazards) {
      const {
        description,
        type,
        deadline,
        state: was,
        advice,
        howToDo,
        photoIds,
      } = earlier.get(hazard.id) ?? hazard;
      await reviseHazard(context, { id, ...former.columns }, hazard, {
        description,
        type,
        deadline,
        state: was,
        advice,
        howToDo,
        photoIds,
      });
    }
    await updateInspection(context.db, id, former.columns);
    context.log({
      subject: 'inspection',
      subjectId: id,
      action: '撤销导入，恢复原值',
      note: label,
    });
  },
});

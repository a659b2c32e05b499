import {
  departmentCalls as calls,
  matchKey,
  UNASSIGNED,
  type Department,
  type DepartmentEntry,
} from '@biopark/domain/internal';
import {
  departmentSchema,
  staffAssignmentSchema,
  staffMemberQuerySchema,
} from '@biopark/domain/internal/schemas';
import { editableList } from '../../../platform/backend/editableList.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { found, invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import { contains, countOf, insertAll, listOf } from '../../../platform/db/queries.ts';
import type { Db, Tables } from '../../../platform/db/store.ts';
import { activeStaff, staffAmong, withRoles } from './staff.ts';

type Row = Tables['departments'];

const access = 'staff.manage';
const about = (subjectId: string) => ({ subject: 'department', subjectId }) as const;

/** A park has a few dozen, so the tree is walked here and not in SQL. */
const allDepartments = (db: Db) => db.selectFrom('departments').selectAll().orderBy('id').execute();

const departmentIn = (all: Row[], id: string) =>
  found(
    all.find((row) => row.id === id),
    '部门',
  );

/** A department's id, and those of all under it. */
const branchOf = (all: Row[], id: string): string[] => [
  id,
  ...all.filter(({ parentId }) => parentId === id).flatMap((child) => branchOf(all, child.id)),
];

function checkedColumns(all: Row[], { name, parentId }: DepartmentEntry, id = '') {
  if (parentId && !all.some((row) => row.id === parentId))
    throw invalidFields({ parentId: '上级部门已被删除，请重新选择' });
  if (parentId && branchOf(all, id).includes(parentId))
    throw invalidFields({ parentId: '上级部门不能是本部门或其下级' });
  const siblings = all.filter((row) => row.parentId === (parentId ?? null) && row.id !== id);
  if (siblings.some((row) => matchKey(row.name) === matchKey(name)))
    throw invalidFields({ name: '同一上级下已有同名部门' });
  return { name, parentId: parentId ?? null };
}

export const departmentHandlers = [
  handle(calls.tree, {
    title: '部门树',
    access,
    async run({ db }) {
      const all = await allDepartments(db);
      const members = await activeStaff(db).select('departmentId').execute();
      const under = (parentId: string | null): Department[] =>
        all
          .filter((row) => row.parentId === parentId)
          .map((row) => {
            const children = under(row.id);
            const own = members.filter(({ departmentId }) => departmentId === row.id).length;
            const staffCount = children.reduce((sum, child) => sum + child.staffCount, own);
            return { ...row, staffCount, children };
          });
      return under(null);
    },
  }),

  ...editableList(calls, {
    table: 'departments',
    noun: '部门',
    titles: { add: '新增部门', edit: '修改部门' },
    subject: 'department',
    access,
    schema: departmentSchema,
    columns: async ({ db }, entry, id) => checkedColumns(await allDepartments(db), entry, id),
    describe: ({ name }) => name,
  }),

  handle(calls.delete, {
    title: '删除部门',
    access,
    async run({ db, log }, { id }) {
      const all = await allDepartments(db);
      const { name } = departmentIn(all, id);
      if (branchOf(all, id).length > 1) throw new Refusal('conflict', '请先删除或移走下级部门');
      if ((await countOf(activeStaff(db).where('departmentId', '=', id))) > 0)
        throw new Refusal('conflict', '该部门还有人员，请先调整他们的部门');
      await db.deleteFrom('departmentMembers').where('departmentId', '=', id).execute();
      await db.deleteFrom('departments').where('id', '=', id).execute();
      log({ ...about(id), note: name });
    },
  }),

  handle(calls.staff, {
    title: '部门人员',
    sorts: ['realname', 'departmentName'],
    access,
    input: staffMemberQuerySchema,
    async run({ db }, { departId, realname, ...paging }) {
      let query = activeStaff(db);
      if (departId === UNASSIGNED) query = query.where('departmentId', 'is', null);
      else if (departId)
        query = query.where('departmentId', 'in', branchOf(await allDepartments(db), departId));
      if (realname) query = query.where(contains('realnameKey', realname));
      const { list, total } = await listOf(query, paging);
      return { list: await withRoles(db, list), total };
    },
  }),

  handle(calls.assign, {
    title: '调整部门',
    access,
    input: staffAssignmentSchema,
    async run({ db, log }, { ids, to }) {
      const department = to ? departmentIn(await allDepartments(db), to) : undefined;
      const staff = await staffAmong(db, ids);
      if (staff.length < new Set(ids).size)
        throw new Refusal('conflict', '所选人员中有已停用或不属于园区的账号，请刷新后重选');
      await db.deleteFrom('departmentMembers').where('userId', 'in', ids).execute();
      if (department)
        await insertAll(
          db,
          'departmentMembers',
          staff.map(({ id }) => ({ userId: id, departmentId: department.id })),
        );
      for (const { id, realname } of staff)
        log({
          subject: 'user',
          subjectId: id,
          note: `${realname}：${department?.name ?? '未分配'}`,
        });
    },
  }),
];

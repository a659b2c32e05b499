import {
  catalogueLabels,
  catalogueTagLabels,
  fromFen,
  type CatalogueFilters,
  type CatalogueMark,
  type ImportKind,
} from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { newId } from '../../../platform/db/ids.ts';
import { insertAll, newestBatches } from '../../../platform/db/queries.ts';
import { revise } from '../../../platform/db/rows.ts';
import { textCell } from '../../../platform/imports/cellTypes.ts';
import type { Columns, ValuesOf } from '../../../platform/imports/columns.ts';
import { defineImport } from '../../../platform/imports/runImport.ts';
import { exportFile, templateFile } from '../../../platform/imports/sheetFiles.ts';
import { deviceColumns, serviceColumns } from './itemColumns.ts';
import {
  columnsOf,
  identityLabels,
  identityOf,
  itemsMatching,
  listIn,
  type ItemRecord,
} from './itemQueries.ts';
import { itemUndo } from './itemUndo.ts';

type DeviceValues = ValuesOf<Awaited<ReturnType<typeof deviceColumns>>>;
type ServiceValues = ValuesOf<Awaited<ReturnType<typeof serviceColumns>>>;
type Values = (DeviceValues | ServiceValues) & Partial<DeviceValues & ServiceValues>;

const columnsFor: Record<CatalogueMark, (context: WorkContext) => Promise<Columns>> = {
  device: deviceColumns,
  service: serviceColumns,
};

/** Of the categories with the row's name, the one under the row's major category. */
const typeIn = ({ type, major, tag }: Values) =>
  type.find(
    ({ parentId }) => !major || major.some((one) => one.id === parentId && one.tag === tag),
  );

const draftOf = (values: Values, storedDetail = '') => ({
  ...values,
  companyId: values.company.id,
  typeId: typeIn(values)?.id,
  detail: values.detail ?? storedDetail,
});

const cellsOf = (row: ItemRecord): Record<string, string | null> => ({
  name: row.name,
  num: row.num,
  tag: catalogueTagLabels[row.tag],
  major: row.majorName,
  type: row.typeName,
  buildCompany: row.buildCompany,
  mainFunc: listIn(row.mainFunc).join(','),
  address: row.address,
  price: fromFen(row.price),
  company: row.belongCompany,
  contactName: row.contactName,
  contactNum: row.contactNum,
  detail: row.detail || null,
  shelf: row.available ? '上架' : '下架',
});

/** The stored cells as a sheet's reader would tidy them, so that an export imports unchanged. */
function comparableCells(row: ItemRecord) {
  const cells = cellsOf(row);
  for (const key of ['name', 'num', 'buildCompany', 'mainFunc', 'address', 'contactName'])
    cells[key] &&= textCell(Infinity).read(cells[key], 0).value ?? cells[key];
  return cells;
}

const problemsOf = (values: Values) => [
  ...(typeIn(values) ? [] : [{ column: '服务小类', message: '不在所填的服务类别和大类之下' }]),
  ...(values.company.movedOut && values.shelf !== '下架'
    ? [{ column: '所属企业', message: '已迁出园区，上架状态只能填“下架”' }]
    : []),
];

const itemImport = (mark: CatalogueMark, kind: ImportKind) =>
  defineImport<Columns, ItemRecord>({
    kind,
    title: catalogueLabels[mark],
    columns: columnsFor[mark],
    check: (values) => problemsOf(values as Values),
    identity: (values) => identityOf(draftOf(values as Values)),
    identityLabel: identityLabels[mark],
    undo: itemUndo,
    async stored({ db }, identities) {
      const rows = await itemsMatching(db, mark).where('i.identityKey', 'in', identities).execute();
      return new Map(
        rows.map((record) => [record.identityKey, { record, cells: comparableCells(record) }]),
      );
    },
    // Last row first: the list shows the newest id on top, and so keeps the sheet's order.
    create: ({ db, now }, rows) =>
      insertAll(
        db,
        'catalogueItems',
        [...(rows as Values[])].reverse().map((values) => ({
          ...columnsOf(draftOf(values)),
          id: newId(now),
          mark,
          pictureIds: '[]',
          available: values.shelf === '下架' ? 0 : 1,
          imported: 1,
          version: 1,
        })),
      ),
    async overwrite({ db, log }, stored, row) {
      const values = row as Values;
      await revise(db, 'catalogueItems', stored.id, {
        ...columnsOf(draftOf(values, stored.detail)),
        available: values.shelf && (values.shelf === '上架' ? 1 : 0),
      });
      log({
        subject: 'catalogueItem',
        subjectId: stored.id,
        action: `导入覆盖${catalogueLabels[mark]}`,
        note: stored.name,
      });
    },
  });

export const itemImports = {
  device: itemImport('device', 'equipment'),
  service: itemImport('service', 'service'),
};

export const itemTemplate = async (context: WorkContext, mark: CatalogueMark) =>
  templateFile(context, catalogueLabels[mark], await columnsFor[mark](context));

export async function exportItems(
  context: WorkContext,
  mark: CatalogueMark,
  filters: CatalogueFilters,
) {
  const { db } = context;
  async function* records() {
    // As a subquery, since the walk orders by a bare `id`.
    const items = db.selectFrom(itemsMatching(db, mark, filters).as('items')).selectAll();
    for await (const batch of newestBatches(items)) yield* batch;
  }
  return exportFile(context, {
    title: `${catalogueLabels[mark]}列表`,
    columns: await columnsFor[mark](context),
    records: records(),
    toCells: cellsOf,
  });
}

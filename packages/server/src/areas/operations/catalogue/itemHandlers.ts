import {
  catalogueItemCalls,
  catalogueLabels,
  type CatalogueDraft,
  type CatalogueEdit,
  type CatalogueMark,
} from '@biopark/domain/internal';
import {
  catalogueDeletionSchema,
  catalogueDraftSchemas,
  catalogueEditSchemas,
  catalogueFiltersSchema,
  catalogueQuerySchema,
  idsSchema,
  shelfSwitchSchema,
} from '@biopark/domain/internal/schemas';
import type { Schema } from 'yup';
import { handle, type Handler } from '../../../platform/backend/handler.ts';
import { importHandler } from '../../../platform/imports/importHandler.ts';
import { addItem, deleteItems, editItem, restoreItems, shelveItem } from './itemChanges.ts';
import { pageOfItems } from './itemQueries.ts';
import { exportItems, itemImports, itemTemplate } from './itemSheets.ts';

const access = 'catalogue.manage';

/** One set of handlers serves both catalogues. */
export function itemHandlers(mark: CatalogueMark): Handler[] {
  const calls = catalogueItemCalls[mark];
  const label = catalogueLabels[mark];
  return [
    handle(calls.list, {
      title: `${label}列表`,
      sorts: [
        'name',
        'belongCompany',
        'price',
        'available',
        mark === 'device'
          ? { num: (row) => row.num }
          : { mainTypeName: (row) => row.mainTypeName, subTypeName: (row) => row.subTypeName },
      ],
      access,
      input: catalogueQuerySchema,
      run: ({ db }, query) => pageOfItems(db, mark, query),
    }),
    handle(calls.shelf, {
      title: `已上架的${label}`,
      access: 'catalogue.book',
      input: catalogueQuerySchema,
      run: ({ db }, query) => pageOfItems(db, mark, { ...query, available: '1' }),
    }),
    handle(calls.add, {
      title: `新增${label}`,
      access,
      input: catalogueDraftSchemas[mark] as Schema<CatalogueDraft>,
      run: (context, draft) => addItem(context, mark, draft),
    }),
    handle(calls.update, {
      title: `编辑${label}`,
      access,
      input: catalogueEditSchemas[mark] as Schema<CatalogueEdit>,
      run: (context, edit) => editItem(context, mark, edit),
    }),
    handle(calls.toggle, {
      title: `上架或下架${label}`,
      access,
      input: shelfSwitchSchema,
      run: (context, { id, available }) => shelveItem(context, mark, id, available),
    }),
    handle(calls.delete, {
      title: `删除${label}`,
      access,
      input: catalogueDeletionSchema,
      run: (context, { ids }) => deleteItems(context, mark, ids),
    }),
    handle(calls.restore, {
      title: `恢复${label}`,
      access,
      input: idsSchema('恢复'),
      run: (context, { ids }) => restoreItems(context, mark, ids),
    }),
    importHandler(calls.import, itemImports[mark]),
    handle(calls.template, {
      title: `${label}导入模板`,
      access,
      run: (context) => itemTemplate(context, mark),
    }),
    handle(calls.export, {
      title: `导出${label}`,
      sortedLike: calls.list,
      access,
      input: catalogueFiltersSchema,
      run: (context, filters) => exportItems(context, mark, filters),
    }),
  ];
}

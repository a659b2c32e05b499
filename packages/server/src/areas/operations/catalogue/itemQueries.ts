import {
  fromFen,
  matchKey,
  toFen,
  type CatalogueDraft,
  type CatalogueFilters,
  type CatalogueMark,
  type Paging,
  type WireCatalogueItem,
  type WireList,
} from '@biopark/domain/internal';
import { found } from '../../../platform/backend/refusal.ts';
import { contains, listOf } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { companyNamed } from '../../../platform/directory/companyNamed.ts';
import { storedFiles } from '../../../platform/files/attachments.ts';

/** The live items of a catalogue, with the names of their owners and categories. */
export function itemsMatching(db: Db, mark: CatalogueMark, filters: CatalogueFilters = {}) {
  const { name, companyName, typeId, available } = filters;
  let query = db
    .selectFrom('catalogueItems as i')
    .innerJoin('companies', 'companies.id', 'i.companyId')
    .innerJoin('catalogueTypes as t', 't.id', 'i.typeId')
    .leftJoin('catalogueTypes as major', 'major.id', 't.parentId')
    .selectAll('i')
    .select([
      'companies.name as belongCompany',
      't.tag',
      't.name as typeName',
      't.parentId',
      'major.name as majorName',
    ])
    .where('i.mark', '=', mark)
    .where('i.deletedAt', 'is', null);
  if (name) query = query.where(contains('i.searchKey', name));
  if (companyName) query = query.where(companyNamed('companies.id', companyName));
  if (typeId) query = query.where((eb) => eb('t.id', '=', typeId).or('t.parentId', '=', typeId));
  if (available) query = query.where('i.available', '=', available === '1' ? 1 : 0);
  return query;
}

export type ItemRecord = Awaited<
  ReturnType<ReturnType<typeof itemsMatching>['executeTakeFirstOrThrow']>
>;

export const liveItem = async (db: Db, mark: CatalogueMark, id: string): Promise<ItemRecord> =>
  found(
    await itemsMatching(db, mark).where('i.id', '=', id).executeTakeFirst(),
    mark === 'device' ? '设备' : '服务',
  );

export const listIn = (json: string) => JSON.parse(json) as string[];

export const deviceFactsOf = (row: ItemRecord) => ({
  num: row.num ?? '',
  buildCompany: row.buildCompany ?? '',
  mainFunc: listIn(row.mainFunc),
  address: row.address ?? '',
});

const particularsOf = (row: ItemRecord) =>
  row.mark === 'device'
    ? { ...deviceFactsOf(row), typeId: row.typeId, typeName: row.typeName }
    : {
        tag: row.tag,
        mainTypeId: row.parentId ?? '',
        mainTypeName: row.majorName ?? '',
        subTypeId: row.typeId,
        subTypeName: row.typeName,
      };

export async function pageOfItems(
  db: Db,
  mark: CatalogueMark,
  query: CatalogueFilters & Paging,
): Promise<WireList<WireCatalogueItem>> {
  const { list, total } = await listOf(
    itemsMatching(db, mark, query).orderBy('i.id', 'desc'),
    query,
  );
  const pictures = await storedFiles(
    db,
    list.flatMap((row) => listIn(row.pictureIds)),
  );
  const items = list.map((row) => ({
    ...particularsOf(row),
    id: row.id,
    version: row.version,
    mark,
    name: row.name,
    price: fromFen(row.price),
    companyId: row.companyId,
    belongCompany: row.belongCompany,
    contactName: row.contactName,
    contactNum: row.contactNum,
    detail: row.detail,
    img: listIn(row.pictureIds).flatMap((id) => pictures.find((file) => file.id === id) ?? []),
    available: row.available,
    imported: row.imported === 1,
  }));
  return { list: items, total };
}

/** A sheet's reader drops a leading apostrophe. */
const keyOf = (text: string) => matchKey(text).replace(/^'+/, '');

/** An item is known by its owner, its name and, for a device, its model. */
export const identityOf = ({
  companyId,
  name,
  num = '',
}: Pick<CatalogueDraft, 'companyId' | 'name' | 'num'>): string =>
  `${companyId}|${keyOf(name)}|${keyOf(num)}`;

export const identityLabels: Record<CatalogueMark, string> = {
  device: '所属企业、设备名称和型号',
  service: '所属企业和服务名称',
};

/** What a form or a sheet sets of an item, its pictures aside. */
export const columnsOf = (draft: Omit<CatalogueDraft, 'img'>) => ({
  identityKey: identityOf(draft),
  searchKey: matchKey([draft.name, draft.num ?? '', ...(draft.mainFunc ?? [])].join('|')),
  name: draft.name,
  typeId: draft.typeId ?? draft.subTypeId ?? '',
  num: draft.num ?? null,
  buildCompany: draft.buildCompany ?? null,
  mainFunc: JSON.stringify(draft.mainFunc ?? []),
  address: draft.address ?? null,
  price: toFen(draft.price),
  companyId: draft.companyId,
  contactName: draft.contactName,
  contactNum: draft.contactNum,
  detail: draft.detail,
});

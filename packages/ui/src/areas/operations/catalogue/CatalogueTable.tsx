import {
  catalogueLabels,
  groupDigits,
  type CatalogueDraft,
  type CatalogueEdit,
  type CatalogueFilters,
  type CatalogueItem,
  type CatalogueMark,
  type CatalogueQuery,
  type CatalogueType,
  type Page,
} from '@biopark/domain/internal';
import { FolderTree } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import { useAvailabilityColumn } from '../../../patterns/bookings/useAvailabilityColumn.tsx';
import { sheetsOf, type SheetProps } from '../../../patterns/imports/SheetButtons.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { useDeletion, type DeletionProps } from '../../../patterns/list/useDeletion.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import { EditableList } from '../../../patterns/workflow/EditableList.tsx';
import { itemFilters, tagsOf } from './itemParts.tsx';
import type { CatalogueTypeEditing } from './TypesDialog.tsx';

const ItemFormDialog = onDemand(async () => (await import('./ItemFormDialog.tsx')).ItemFormDialog);
const TypesDialog = onDemand(async () => (await import('./TypesDialog.tsx')).TypesDialog);

export interface CatalogueTableProps
  extends
    ListProps<Page<CatalogueItem>, CatalogueQuery>,
    SheetProps<CatalogueFilters>,
    DeletionProps {
  /** Equipment or services. */
  mark: CatalogueMark;
  /** The equipment types, or the services' major categories with their minor ones. */
  types: readonly CatalogueType[];
  /** Finds the owner by name. */
  searchCompanies: SearchOptions;
  /** Stores one picture. */
  upload: UploadFile;
  /** Takes a new item. */
  onAdd(draft: CatalogueDraft): Promise<unknown>;
  /** Takes a changed item, with the version that was read. */
  onEdit(edit: CatalogueEdit): Promise<unknown>;
  /** Puts an item on the shelf or takes it off. */
  onShelve(id: string, available: boolean): Promise<unknown>;
  /** Without it there is no 分类管理. */
  typeEditing?: CatalogueTypeEditing;
}

const owner: Column<CatalogueItem> = {
  id: 'belongCompany',
  header: '所属企业',
  kind: 'prose',
  cell: (item) => item.belongCompany,
};
const phone: Column<CatalogueItem> = {
  id: 'contactNum',
  header: '联系电话',
  cell: (item) => item.contactNum,
};

const columnsFor: Record<CatalogueMark, Column<CatalogueItem>[]> = {
  device: [
    { id: 'name', header: '设备名称', cell: (item) => item.name },
    { id: 'num', header: '型号', cell: (item) => item.num },
    owner,
    { id: 'mainFunc', header: '主要功能', cell: (item) => tagsOf(item.mainFunc) },
    phone,
  ],
  service: [
    { id: 'name', header: '服务名称', cell: (item) => item.name },
    {
      id: 'mainType',
      sortBy: 'mainTypeName',
      header: '服务大类',
      cell: (item) => item.mainTypeName,
    },
    { id: 'subType', sortBy: 'subTypeName', header: '服务小类', cell: (item) => item.subTypeName },
    { id: 'price', header: '价格（元）', kind: 'number', cell: (item) => groupDigits(item.price) },
    owner,
    phone,
  ],
};

const shelfFilter: FilterField<CatalogueQuery> = {
  kind: 'select',
  name: 'available',
  label: '状态',
  options: [
    { value: '1', label: '上架' },
    { value: '0', label: '下架' },
  ],
};

const shelfWords = { header: '上架状态', on: '上架', off: '下架' };

const selectable = { labelOf: ({ name, num }: CatalogueItem) => (num ? `${name} ${num}` : name) };

/** The equipment or the service catalogue, for those who keep it. */
export function CatalogueTable(props: CatalogueTableProps) {
  const { mark, types, typeEditing, onDelete } = props;
  const list = useListController(props);
  const { deleteStep, deleteButton } = useDeletion(props, list);
  const [editingTypes, setEditingTypes] = useState(false);
  const label = catalogueLabels[mark];
  const shelf = useAvailabilityColumn(shelfWords, props.onShelve);
  const columns = useMemo(
    (): Column<CatalogueItem>[] => [...columnsFor[mark], shelf],
    [mark, shelf],
  );
  return (
    <>
      <EditableList
        list={list}
        label={`${label}列表`}
        columns={columns}
        filters={[...itemFilters(mark, types), shelfFilter]}
        selectable={onDelete && selectable}
        onAdd={props.onAdd}
        onEdit={props.onEdit}
        form={(form) => <ItemFormDialog {...props} {...form} />}
        steps={[deleteStep<CatalogueItem>((row) => row.name)]}
        adding={{ variant: 'default' }}
        toolbar={
          <>
            {deleteButton}
            {typeEditing && (
              <Button icon={<FolderTree />} onClick={() => setEditingTypes(true)}>
                分类管理
              </Button>
            )}
          </>
        }
        sheets={{ ...sheetsOf(props), subject: label }}
      />
      {editingTypes && typeEditing && (
        <TypesDialog
          {...typeEditing}
          mark={mark}
          types={types}
          onClose={() => setEditingTypes(false)}
        />
      )}
    </>
  );
}

import type {
  ArticleLabelQuery,
  CountedArticleLabel,
  Page,
  SeenContent,
} from '@biopark/domain/internal';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { useDeletion, type DeletionProps } from '../../../patterns/list/useDeletion.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import { EditableList } from '../../../patterns/workflow/EditableList.tsx';

const LabelDialog = onDemand(async () => (await import('./LabelDialog.tsx')).LabelDialog);

export interface ArticleLabelTableProps
  extends
    ListProps<Page<CountedArticleLabel>, ArticleLabelQuery>,
    Required<Pick<DeletionProps, 'onDelete'>> {
  /** Takes a new label. */
  onAdd(label: { name: string }): Promise<unknown>;
  /** Takes a label's new name. */
  onEdit(label: { name: string } & SeenContent): Promise<unknown>;
}

const filters: FilterField<ArticleLabelQuery>[] = [{ kind: 'text', name: 'name', label: '名称' }];

const columns: Column<CountedArticleLabel>[] = [
  { id: 'name', header: '标签名称', cell: (row) => row.name },
  {
    id: 'count',
    sortBy: 'articleCount',
    header: '使用情况',
    cell: (row) => `${row.articleCount} 篇内容`,
  },
];

/** The labels that articles, notices and policies share. One that is in use cannot be deleted. */
export function ArticleLabelTable(props: ArticleLabelTableProps) {
  const list = useListController(props);
  const { deleteStep } = useDeletion(props);
  return (
    <EditableList
      list={list}
      label="标签列表"
      columns={columns}
      filters={filters}
      adding={{ label: '新建标签' }}
      editLabel="重命名"
      onAdd={props.onAdd}
      onEdit={props.onEdit}
      form={({ record, ...form }) => <LabelDialog {...form} name={record?.name} />}
      steps={[
        deleteStep<CountedArticleLabel>((label) => label.name, {
          when: (label) => label.articleCount === 0,
        }),
      ]}
    />
  );
}

import type { ArticleLabelQuery, CountedArticleLabel, Page, SeenContent } from '@biopark/domain';
import { Plus } from 'lucide-react';
import { useCallback, useState } from 'react';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { Renewable } from '../../../patterns/form/Renewable.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { useDeletion, type DeletionProps } from '../../../patterns/list/useDeletion.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';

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
  { id: 'count', header: '使用情况', cell: (row) => `${row.articleCount} 篇内容` },
];

/** The labels that articles, notices and policies share. One that is in use cannot be deleted. */
export function ArticleLabelTable(props: ArticleLabelTableProps) {
  const { onAdd, onEdit } = props;
  const list = useListController(props);
  const { deleteRow } = useDeletion(list, props);
  const [form, setForm] = useState<{ label?: CountedArticleLabel }>();
  const edited = form?.label;

  const actions = useCallback(
    (label: CountedArticleLabel) => (
      <>
        <Button variant="link" onClick={() => setForm({ label })}>
          重命名
        </Button>
        {label.articleCount === 0 && (
          <Button
            variant="link"
            danger
            onClick={() => deleteRow({ id: label.id, label: label.name })}
          >
            删除
          </Button>
        )}
      </>
    ),
    [deleteRow],
  );

  return (
    <>
      <ListView
        list={list}
        label="标签列表"
        columns={columns}
        filters={filters}
        actions={actions}
        toolbar={
          <Button variant="primary" icon={<Plus />} onClick={() => setForm({})}>
            新建标签
          </Button>
        }
      />
      {form && (
        <Renewable record={edited} from={list}>
          {(label) => (
            <LabelDialog
              name={label?.name}
              onSubmit={({ name }) =>
                label ? onEdit({ id: label.id, version: label.version, name }) : onAdd({ name })
              }
              onClose={() => setForm(undefined)}
            />
          )}
        </Renewable>
      )}
    </>
  );
}

import type { Banner, BannerDraft, BannerMove, Page, SeenContent } from '@biopark/domain/internal';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import { Thumbnail } from '../../../patterns/files/Thumbnail.tsx';
import type { Column, ListProps, ListQuery } from '../../../patterns/list/listTypes.ts';
import { useDeletion, type DeletionProps } from '../../../patterns/list/useDeletion.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { Action } from '../../../patterns/workflow/action.ts';
import { EditableList } from '../../../patterns/workflow/EditableList.tsx';

const BannerDialog = onDemand(async () => (await import('./BannerDialog.tsx')).BannerDialog);

export interface BannerTableProps
  extends ListProps<Page<Banner>, ListQuery>, Required<Pick<DeletionProps, 'onDelete'>> {
  /** Stores a picture. */
  upload: UploadFile;
  /** Takes a new banner, which goes last. */
  onAdd(draft: BannerDraft): Promise<unknown>;
  /** Takes a changed banner. */
  onEdit(draft: BannerDraft & SeenContent): Promise<unknown>;
  /** Asks to swap a banner with its neighbour. */
  onMove(move: BannerMove): Promise<unknown>;
}

const columns: Column<Banner>[] = [
  {
    id: 'picture',
    header: '图片',
    cell: ({ picture }) =>
      picture ? <Thumbnail file={picture} size={48} /> : <Muted>默认背景</Muted>,
  },
  { id: 'title', header: '标题', kind: 'prose', cell: (row) => row.title },
  { id: 'subtitle', header: '副标题', kind: 'prose', cell: (row) => row.subtitle },
  { id: 'link', header: '链接', kind: 'prose', cell: (row) => row.link },
  {
    id: 'published',
    header: '状态',
    cell: ({ published }) => (published ? <Tag tone="success">展示中</Tag> : <Tag>未展示</Tag>),
  },
];

/** The banners of the site's home page, in the order shown there. */
export function BannerTable(props: BannerTableProps) {
  const { upload, onAdd, onEdit, onMove } = props;
  const list = useListController(props);
  const { deleteStep } = useDeletion(props);
  const move = (
    label: string,
    direction: BannerMove['direction'],
    end: number,
  ): Action<Banner> => ({
    label,
    locked: ({ id }) => id === list.page?.rows.at(end)?.id,
    run: ({ id, version }) => onMove({ id, version, direction }),
  });
  return (
    <EditableList
      list={list}
      label="轮播图列表"
      columns={columns}
      adding={{ label: '新建轮播图' }}
      onAdd={onAdd}
      onEdit={onEdit}
      form={({ record, ...form }) => <BannerDialog {...form} banner={record} upload={upload} />}
      steps={[
        move('上移', 'up', 0),
        move('下移', 'down', -1),
        deleteStep<Banner>((banner) => banner.title),
      ]}
    />
  );
}

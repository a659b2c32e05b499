import type { Banner, BannerDraft, BannerMove, Page, SeenContent } from '@biopark/domain';
import { Plus } from 'lucide-react';
import { useCallback, useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { useStable } from '../../../foundation/state/useStable.ts';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import { Thumbnail } from '../../../patterns/files/Thumbnail.tsx';
import { Renewable } from '../../../patterns/form/Renewable.tsx';
import type { Column, ListProps, ListQuery } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { useDeletion, type DeletionProps } from '../../../patterns/list/useDeletion.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';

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
  const { attempt } = useFeedback();
  const list = useListController(props);
  const { deleteRow } = useDeletion(list, props);
  const [form, setForm] = useState<{ banner?: Banner }>();
  const edited = form?.banner;
  const move = useStable(({ id, version }: Banner, direction: BannerMove['direction']) =>
    attempt(() => onMove({ id, version, direction })),
  );

  const [first, last] = [list.page?.rows[0]?.id, list.page?.rows.at(-1)?.id];
  const actions = useCallback(
    (banner: Banner) => (
      <>
        <Button variant="link" onClick={() => setForm({ banner })}>
          编辑
        </Button>
        <Button variant="link" disabled={banner.id === first} onClick={() => move(banner, 'up')}>
          上移
        </Button>
        <Button variant="link" disabled={banner.id === last} onClick={() => move(banner, 'down')}>
          下移
        </Button>
        <Button
          variant="link"
          danger
          onClick={() => deleteRow({ id: banner.id, label: banner.title })}
        >
          删除
        </Button>
      </>
    ),
    [first, last, move, deleteRow],
  );

  return (
    <>
      <ListView
        list={list}
        label="轮播图列表"
        columns={columns}
        actions={actions}
        toolbar={
          <Button variant="primary" icon={<Plus />} onClick={() => setForm({})}>
            新建轮播图
          </Button>
        }
      />
      {form && (
        <Renewable record={edited} from={list}>
          {(banner) => (
            <BannerDialog
              banner={banner}
              upload={upload}
              onSubmit={(draft) =>
                banner ? onEdit({ ...draft, id: banner.id, version: banner.version }) : onAdd(draft)
              }
              onClose={() => setForm(undefined)}
            />
          )}
        </Renewable>
      )}
    </>
  );
}

import type {
  CompanyPost,
  CompanyPostDetail,
  CompanyPostDraft,
  CompanyPostKind,
  CompanyPostQuery,
  Page,
  SeenContent,
} from '@biopark/domain/internal';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { OpenedRecordProps } from '../../../patterns/list/useOpenedRecord.ts';
import { withDetail, type Action } from '../../../patterns/workflow/action.ts';
import { detailOf, useActions } from '../../../patterns/workflow/useActions.tsx';
import { ownPostColumns, postFilters } from './postColumns.tsx';

const OwnPostDialog = onDemand(async () => (await import('./OwnPostDialog.tsx')).OwnPostDialog);
const PostFormDialog = onDemand(async () => (await import('./PostFormDialog.tsx')).PostFormDialog);

export interface OwnCompanyPostsProps
  extends ListProps<Page<CompanyPost>, CompanyPostQuery>, OpenedRecordProps {
  /** Fetches a post with its content and timeline. */
  loadDetail(id: string, options: { signal?: AbortSignal }): Promise<CompanyPostDetail>;
  /** Finds the company's one introduction, whatever the list shows. */
  findProfile(): Promise<{ id: string } | undefined>;
  /** Stores a logo, or a picture of the text. */
  upload: UploadFile;
  /** Without it nothing new can be written. */
  onAdd?(draft: CompanyPostDraft): Promise<unknown>;
  /** Takes a changed post, which is reviewed again. Without it there is no 修改. */
  onEdit?(draft: CompanyPostDraft & SeenContent): Promise<unknown>;
  /** Takes a post off the site, or out of the review. Without it there is no 撤回. */
  onWithdraw?(post: SeenContent): Promise<unknown>;
}

/** A company's vacancies and its introduction on the park's site. */
export function OwnCompanyPosts(props: OwnCompanyPostsProps) {
  const { loadDetail, findProfile, upload, onAdd, onEdit, onWithdraw } = props;
  const { attempt } = useFeedback();
  const list = useListController(props);
  const [adding, setAdding] = useState<CompanyPostKind>();
  const edit: Action<CompanyPost> | undefined = onEdit && {
    label: '修改',
    place: 'both',
    secondary: true,
    ...withDetail(loadDetail, (post, { onClose, finish }) => (
      <PostFormDialog
        kind={post.kind}
        post={post}
        upload={upload}
        onSubmit={(draft) => finish(onEdit({ ...draft, id: post.id, version: post.version }))}
        onClose={onClose}
      />
    )),
  };
  const withdraw: Action<CompanyPost> | undefined = onWithdraw && {
    label: '撤回',
    danger: true,
    when: ({ state }) => state === 'pending' || state === 'published',
    confirm: ({ title }) => ({ message: '撤回后网站不再展示，确定撤回？', detail: title }),
    run: ({ id, version }) => onWithdraw({ id, version }),
    done: '已撤回',
  };
  const { rowActions, dialogs, start } = useActions([edit, withdraw], {
    detail: { ...detailOf(props), render: (dialog) => <OwnPostDialog {...dialog} /> },
  });
  const introduce = () =>
    attempt(async () => {
      const profile = await findProfile();
      if (profile && edit) await start(edit, await loadDetail(profile.id, {}));
      else setAdding('profile');
    });
  return (
    <>
      <ListView
        list={list}
        label="已提交的信息"
        columns={ownPostColumns}
        filters={postFilters}
        rowActions={rowActions}
        toolbar={
          onAdd && (
            <>
              <Button onClick={introduce}>编辑企业介绍</Button>
              <Button variant="primary" icon={<Plus />} onClick={() => setAdding('job')}>
                发布招聘
              </Button>
            </>
          )
        }
      />
      {dialogs}
      {adding && onAdd && (
        <PostFormDialog
          kind={adding}
          upload={upload}
          onSubmit={onAdd}
          onClose={() => setAdding(undefined)}
        />
      )}
    </>
  );
}

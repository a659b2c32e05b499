import type {
  CompanyPost,
  CompanyPostDetail,
  CompanyPostDraft,
  CompanyPostKind,
  CompanyPostQuery,
  Page,
  SeenContent,
} from '@biopark/domain';
import { Plus } from 'lucide-react';
import { useCallback, useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { useStable } from '../../../foundation/state/useStable.ts';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import { Renewable } from '../../../patterns/form/Renewable.tsx';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import { useOpenedRecord, type OpenedRecordProps } from '../../../patterns/list/useOpenedRecord.ts';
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
  const { attempt, confirm, toast } = useFeedback();
  const list = useListController(props);
  const [openedId, open] = useOpenedRecord(props);
  const [form, setForm] = useState<{ kind: CompanyPostKind; post?: CompanyPostDetail }>();

  const edit = useStable((id: string) =>
    attempt(async () => {
      const post = await loadDetail(id, {});
      setForm({ kind: post.kind, post });
      open(null);
    }),
  );

  const introduce = () =>
    attempt(async () => {
      const profile = await findProfile();
      if (profile) await edit(profile.id);
      else setForm({ kind: 'profile' });
    });

  const withdraw = useStable(async ({ id, version, title }: CompanyPost) => {
    if (!(await confirm({ message: '撤回后网站不再展示，确定撤回？', detail: title }))) return;
    if (await attempt(async () => onWithdraw?.({ id, version }))) toast('已撤回');
  });

  const [editable, withdrawable] = [Boolean(onEdit), Boolean(onWithdraw)];
  const actions = useCallback(
    (post: CompanyPost) => (
      <>
        <Button variant="link" onClick={() => open(post.id)}>
          详情
        </Button>
        {editable && (
          <Button variant="link" onClick={() => edit(post.id)}>
            修改
          </Button>
        )}
        {withdrawable && (post.state === 'pending' || post.state === 'published') && (
          <Button variant="link" danger onClick={() => withdraw(post)}>
            撤回
          </Button>
        )}
      </>
    ),
    [open, edit, withdraw, editable, withdrawable],
  );

  return (
    <>
      <ListView
        list={list}
        label="已提交的信息"
        columns={ownPostColumns}
        filters={postFilters}
        actions={actions}
        toolbar={
          onAdd && (
            <>
              <Button onClick={introduce}>编辑企业介绍</Button>
              <Button variant="primary" icon={<Plus />} onClick={() => setForm({ kind: 'job' })}>
                发布招聘
              </Button>
            </>
          )
        }
      />
      {openedId && (
        <OwnPostDialog
          key={openedId}
          load={(signal) => loadDetail(openedId, { signal })}
          actions={({ id }) => editable && <Button onClick={() => edit(id)}>修改</Button>}
          onClose={() => open(null)}
        />
      )}
      {form && (
        <Renewable record={form.post} from={(id) => loadDetail(id, {})}>
          {(post) => (
            <PostFormDialog
              {...form}
              post={post}
              upload={upload}
              onSubmit={async (draft) =>
                post ? onEdit?.({ ...draft, id: post.id, version: post.version }) : onAdd?.(draft)
              }
              onClose={() => setForm(undefined)}
            />
          )}
        </Renewable>
      )}
    </>
  );
}

import type {
  CompanyPost,
  CompanyPostDetail,
  CompanyPostQuery,
  CompanyPostTakeDown,
  Decision,
  Page,
  SeenContent,
} from '@biopark/domain';
import { useCallback, useState } from 'react';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { Renewable } from '../../../patterns/form/Renewable.tsx';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import { ReviewList, type ReviewKind } from '../../../patterns/workflow/ReviewList.tsx';
import { postFilters, reviewedPostColumns } from './postColumns.tsx';

// On demand, because showing rich text needs the HTML cleaner.
const CompanyPostView = onDemand(
  async () => (await import('./CompanyPostView.tsx')).CompanyPostView,
);
const TakeDownDialog = onDemand(async () => (await import('./TakeDownDialog.tsx')).TakeDownDialog);

export interface CompanyPostReviewProps extends ListProps<Page<CompanyPost>, CompanyPostQuery> {
  /** Fetches a post with its content and timeline. */
  loadDetail(id: string, options: { signal?: AbortSignal }): Promise<CompanyPostDetail>;
  /** Given the version that the reviewer last read. */
  onDecide(post: SeenContent, decision: Decision): Promise<unknown>;
  /** Takes a published post off the site. */
  onTakeDown(takeDown: CompanyPostTakeDown): Promise<unknown>;
}

const kind: ReviewKind<CompanyPost, CompanyPostDetail> = {
  detailTitle: '详情',
  isPending: (row) => row.state === 'pending',
  labelOf: (row) => `${row.companyName}：${row.title}`,
  renderDetail: (post) => <CompanyPostView post={post} />,
};

/** Companies' vacancies and introductions, for the reviewer. Approval puts one on the site. */
export function CompanyPostReview(props: CompanyPostReviewProps) {
  const list = useListController(props);
  const [takenDown, setTakenDown] = useState<CompanyPost>();
  // The list may refresh behind an open detail, so its version need not be the one that was read.
  const [read] = useState(() => new Map<string, number>());

  async function loadDetail(id: string, options: { signal?: AbortSignal }) {
    const post = await props.loadDetail(id, options);
    read.set(id, post.version);
    return post;
  }

  function decide(id: string, decision: Decision) {
    const version = read.get(id) ?? list.page?.rows.find((row) => row.id === id)?.version ?? 1;
    return props.onDecide({ id, version }, decision);
  }

  const actions = useCallback(
    (post: CompanyPost) =>
      post.state === 'published' && (
        <Button variant="link" danger onClick={() => setTakenDown(post)}>
          下架
        </Button>
      ),
    [],
  );

  return (
    <>
      <ReviewList
        list={list}
        label="招聘信息与企业介绍"
        kind={kind}
        columns={reviewedPostColumns}
        filters={postFilters}
        actions={actions}
        loadDetail={loadDetail}
        onDecide={decide}
      />
      {takenDown && (
        <Renewable record={takenDown} from={list}>
          {(post) => (
            <TakeDownDialog
              subject={post.title}
              onSubmit={({ reason }) =>
                props.onTakeDown({ id: post.id, version: post.version, reason })
              }
              onClose={() => setTakenDown(undefined)}
            />
          )}
        </Renewable>
      )}
    </>
  );
}

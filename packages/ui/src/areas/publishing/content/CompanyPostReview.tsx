import type {
  CompanyPost,
  CompanyPostDetail,
  CompanyPostQuery,
  CompanyPostTakeDown,
  Decision,
  Page,
  SeenContent,
} from '@biopark/domain/internal';
import { useState } from 'react';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { ListAdaptations } from '../../../patterns/list/adaptations.ts';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { Action } from '../../../patterns/workflow/action.ts';
import { ReviewedRecords, type ReviewKind } from '../../../patterns/workflow/ReviewList.tsx';
import { withReason } from '../../../patterns/workflow/withReason.tsx';
import { postFilters, reviewedPostColumns } from './postColumns.tsx';

// On demand, because showing rich text needs the HTML cleaner.
const CompanyPostView = onDemand(
  async () => (await import('./CompanyPostView.tsx')).CompanyPostView,
);

export interface CompanyPostReviewProps
  extends ListProps<Page<CompanyPost>, CompanyPostQuery>, ListAdaptations<CompanyPost> {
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

  const takeDown: Action<CompanyPost> = {
    id: 'takeDown',
    label: '下架',
    when: (post) => post.state === 'published',
    ...withReason<CompanyPost>(
      ({ title }) => ({
        verb: '下架',
        title: '从网站下架',
        hint: `企业会收到通知，修改“${title}”后可以重新提交`,
        done: '已下架',
      }),
      ({ id, version }, reason) => props.onTakeDown({ id, version, reason }),
    ),
  };
  return (
    <ReviewedRecords
      adapt={props}
      list={list}
      label="招聘信息与企业介绍"
      kind={kind}
      columns={reviewedPostColumns}
      filters={postFilters}
      steps={[takeDown]}
      loadDetail={loadDetail}
      onDecide={decide}
    />
  );
}

import type {
  Page,
  Registration,
  RegistrationDetail,
  RegistrationQuery,
} from '@biopark/domain/internal';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Descriptions } from '../../../foundation/primitives/Descriptions.tsx';
import { Stack } from '../../../foundation/primitives/layout.ts';
import { Section } from '../../../foundation/primitives/Section.tsx';
import type { ListAdaptations } from '../../../patterns/list/adaptations.ts';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import { AuditTabs } from '../../../patterns/workflow/AuditTabs.tsx';
import {
  ReviewList,
  type ReviewCallbacks,
  type ReviewKind,
} from '../../../patterns/workflow/ReviewList.tsx';
import { Timeline } from '../../../patterns/workflow/Timeline.tsx';
import { registrationColumns, registrationFacts, reviewedColumns } from './registrationColumns.tsx';

export interface RegistrationReviewProps
  extends
    ListProps<Page<Registration>, RegistrationQuery>,
    ListAdaptations<Registration>,
    ReviewCallbacks<RegistrationDetail> {
  /** Shown on the pending tab. @default none */
  pendingCount?: number;
}

const filters: FilterField<RegistrationQuery>[] = [
  { kind: 'text', name: 'phone', label: '手机号' },
];

const kind: ReviewKind<Registration, RegistrationDetail> = {
  detailTitle: '用户注册详情',
  isPending: (row) => row.isCheck === 0,
  labelOf: (row) => `${row.userName}申请加入${row.companyName}`,
  warningsOf: (detail) => detail.warnings,
  renderDetail: (detail) => (
    <Stack>
      {detail.warnings.length > 0 && <Alert tone="warning">{detail.warnings.join('；')}</Alert>}
      <Descriptions items={registrationFacts(detail)} />
      <Section title="办理记录">
        <Timeline entries={detail.timeline} />
      </Section>
    </Stack>
  ),
};

/** The queue of users who ask to join a company. Start its query with `checkState: 1`. */
export function RegistrationReview(props: RegistrationReviewProps) {
  const list = useListController(props);
  const { checkState = 1 } = list.query;
  return (
    <AuditTabs
      variant="progress"
      value={checkState}
      counts={{ 1: props.pendingCount }}
      onValueChange={(tab) => list.filter({ checkState: tab as 1 | 2 })}
    >
      <ReviewList
        adapt={props}
        list={list}
        label="用户注册"
        kind={kind}
        columns={checkState === 1 ? registrationColumns : reviewedColumns}
        filters={filters}
        loadDetail={props.loadDetail}
        onDecide={props.onDecide}
      />
    </AuditTabs>
  );
}

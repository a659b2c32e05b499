import {
  parkDate,
  pitchObstacle,
  signUpObstacle,
  type NewActivitySignUp,
  type Page,
  type PublishedActivity,
  type PublishedActivityDetail,
  type PublishedActivityQuery,
} from '@biopark/domain/internal';
import { useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { CardGrid } from '../../../foundation/primitives/CardGrid.ts';
import { Card, ForScreenReaders, Inline, Stack } from '../../../foundation/primitives/layout.ts';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { useEnvironment } from '../../../foundation/theme/environment.ts';
import { FilterBar } from '../../../patterns/list/FilterBar.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import { ListPlaceholder } from '../../../patterns/list/listParts.tsx';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { Pager } from '../../../patterns/list/Pager.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import { useOpenedRecord, type OpenedRecordProps } from '../../../patterns/list/useOpenedRecord.ts';
import type { PitchingProps } from '../roadshows/PitchForm.tsx';
import { ActivityCard } from './ActivityCard.tsx';
import type { Guest } from './SignUpDialog.tsx';

const PublishedActivityDialog = onDemand(
  async () => (await import('./PublishedActivityDialog.tsx')).PublishedActivityDialog,
);
const SignUpDialog = onDemand(async () => (await import('./SignUpDialog.tsx')).SignUpDialog);
const PitchForm = onDemand(async () => (await import('../roadshows/PitchForm.tsx')).PitchForm);

export interface ActivityBoardProps
  extends
    ListProps<Page<PublishedActivity>, PublishedActivityQuery>,
    OpenedRecordProps,
    PitchingProps {
  /** Prefills the sign-up form. A company's name cannot be changed there. @default none */
  guest?: Guest;
  /** Fetches an activity with its content and the user's own sign-up. */
  loadDetail(id: string, options: { signal?: AbortSignal }): Promise<PublishedActivityDetail>;
  /** Without it there is no 报名. */
  onSignUp?(signUp: NewActivitySignUp): Promise<unknown>;
  /** Given the activity's id. Without it there is no 取消报名. */
  onCancelSignUp?(id: string): Promise<unknown>;
}

const filters: FilterField<PublishedActivityQuery>[] = [
  { kind: 'text', name: 'title', label: '活动标题' },
  {
    kind: 'select',
    name: 'show',
    label: '范围',
    options: [
      { value: 'open', label: '未截止的' },
      { value: 'mine', label: '我报名的' },
    ],
  },
];

/** Published activities as cards: read about one, sign up, or apply to pitch at a roadshow. */
export function ActivityBoard(props: ActivityBoardProps) {
  const { guest = {}, loadDetail, onSignUp, onCancelSignUp } = props;
  const { toast, confirm, attempt } = useFeedback();
  const today = parkDate(useEnvironment().now());
  const list = useListController(props);
  const [openedId, open] = useOpenedRecord(props);
  const [joining, setJoining] = useState<PublishedActivity>();

  const [roadshow, setRoadshow] = useState<PublishedActivity>();

  async function cancel({ id, title, ended, calledOff }: PublishedActivity) {
    const detail = ended && !calledOff ? `${title}。报名已截止，取消后不能再报名。` : title;
    if (!(await confirm({ message: '是否确认取消报名?', detail, danger: true }))) return;
    if (!(await attempt(async () => onCancelSignUp?.(id)))) return;
    toast('已取消报名');
    open(null);
  }

  const actionFor = (activity: PublishedActivity) => (
    <>
      {props.onPitch && !activity.pitched && !pitchObstacle(activity) && (
        <Button onClick={() => setRoadshow(activity)}>申请路演</Button>
      )}
      {signUpButton(activity)}
    </>
  );

  function signUpButton(activity: PublishedActivity) {
    if (activity.signedUp)
      return (
        onCancelSignUp &&
        activity.eventDate >= today && <Button onClick={() => cancel(activity)}>取消报名</Button>
      );
    return (
      onSignUp &&
      !signUpObstacle(activity, 1) && (
        <Button variant="primary" onClick={() => setJoining(activity)}>
          报名
        </Button>
      )
    );
  }

  return (
    <Stack>
      <FilterBar fields={filters} query={list.query} onFilter={list.filter} />
      <ForScreenReaders as="h2">已发布的活动</ForScreenReaders>
      {list.page?.rows.length ? (
        <>
          <CardGrid aria-busy={list.loading}>
            {list.page.rows.map((activity) => (
              <ActivityCard key={activity.id} activity={activity}>
                <Inline>
                  <Button onClick={() => open(activity.id)}>详情</Button>
                  {actionFor(activity)}
                </Inline>
              </ActivityCard>
            ))}
          </CardGrid>
          <Pager label="活动" total={list.page.total} list={list} />
        </>
      ) : (
        <Card>
          <ListPlaceholder list={list} filtered={Object.keys(list.filters).length > 0} />
        </Card>
      )}
      {openedId && (
        <PublishedActivityDialog
          key={openedId}
          load={(signal) => loadDetail(openedId, { signal })}
          actions={actionFor}
          onClose={() => open(null)}
        />
      )}
      {roadshow && (
        <PitchForm
          pitching={props}
          roadshow={roadshow}
          onSubmitted={() => open(null)}
          onClose={() => setRoadshow(undefined)}
        />
      )}
      {joining && onSignUp && (
        <SignUpDialog
          activity={list.page?.rows.find(({ id }) => id === joining.id) ?? joining}
          guest={guest}
          onSignUp={(signUp) => onSignUp(signUp).then(() => open(null))}
          onClose={() => setJoining(undefined)}
        />
      )}
    </Stack>
  );
}

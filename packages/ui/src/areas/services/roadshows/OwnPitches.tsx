import {
  canWithdrawPitch,
  parkDate,
  pitchObstacle,
  type Page,
  type Pitch,
  type PitchDetail,
  type PitchQuery,
} from '@biopark/domain';
import { useCallback, useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { useStable } from '../../../foundation/state/useStable.ts';
import { useEnvironment } from '../../../foundation/theme/environment.ts';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import { useOpenedRecord, type OpenedRecordProps } from '../../../patterns/list/useOpenedRecord.ts';
import type { PitchingProps } from './PitchForm.tsx';
import { pitchColumns, pitchFilters } from './pitchTable.tsx';

const PitchDialog = onDemand(async () => (await import('./PitchView.tsx')).PitchDialog);
const PitchForm = onDemand(async () => (await import('./PitchForm.tsx')).PitchForm);

export interface OwnPitchesProps
  extends ListProps<Page<Pitch>, PitchQuery>, OpenedRecordProps, PitchingProps {
  /** Fetches an application with its files and timeline. */
  loadDetail(id: string, options: { signal?: AbortSignal }): Promise<PitchDetail>;
  /** Withdraws a waiting application, or gives an approved one's place back. */
  onWithdraw(id: string): Promise<unknown>;
}

const columns = pitchColumns({ id: 'eventDate', header: '路演日期', cell: (row) => row.eventDate });

/** A company's applications to pitch: follow one, withdraw it, or correct it and apply again. */
export function OwnPitches(props: OwnPitchesProps) {
  const { loadDetail, onWithdraw, onPitch } = props;
  const { confirm, attempt, toast } = useFeedback();
  const today = parkDate(useEnvironment().now());
  const list = useListController(props);
  const [openedId, open] = useOpenedRecord(props);
  const [earlier, setEarlier] = useState<PitchDetail>();

  const withdraw = useStable(async ({ id, projectName, state }: Pitch) => {
    const detail =
      state === 'approved' ? `${projectName}。撤回后名额将让给其他项目。` : projectName;
    if (!(await confirm({ message: '是否撤回该路演申请?', detail, danger: true }))) return;
    if (await attempt(() => onWithdraw(id))) toast('已撤回');
  });

  const actions = useCallback(
    (pitch: Pitch) => (
      <>
        <Button variant="link" onClick={() => open(pitch.id)}>
          详情
        </Button>
        {canWithdrawPitch(pitch, today) && (
          <Button variant="link" danger onClick={() => withdraw(pitch)}>
            撤回
          </Button>
        )}
      </>
    ),
    [open, withdraw, today],
  );

  const againButton = (pitch: PitchDetail) =>
    onPitch &&
    (pitch.state === 'rejected' || pitch.state === 'withdrawn') &&
    !pitchObstacle(pitch.roadshow) && (
      <Button variant="primary" onClick={() => setEarlier(pitch)}>
        修改后重新申请
      </Button>
    );

  return (
    <>
      <ListView
        list={list}
        label="路演申请"
        columns={columns}
        filters={pitchFilters}
        actions={actions}
      />
      {openedId && (
        <PitchDialog
          key={openedId}
          load={(signal) => loadDetail(openedId, { signal })}
          actions={againButton}
          onClose={() => open(null)}
        />
      )}
      {earlier && (
        <PitchForm
          pitching={props}
          roadshow={earlier.roadshow}
          earlier={earlier}
          onSubmitted={() => open(null)}
          onClose={() => setEarlier(undefined)}
        />
      )}
    </>
  );
}

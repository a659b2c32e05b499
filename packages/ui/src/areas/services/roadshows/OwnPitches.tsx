import {
  canWithdrawPitch,
  parkDate,
  pitchObstacle,
  type Page,
  type Pitch,
  type PitchDetail,
  type PitchQuery,
} from '@biopark/domain/internal';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { useEnvironment } from '../../../foundation/theme/environment.ts';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { OpenedRecordProps } from '../../../patterns/list/useOpenedRecord.ts';
import { withDetail, type Actions } from '../../../patterns/workflow/action.ts';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';
import { detailOf } from '../../../patterns/workflow/useActions.tsx';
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
  const list = useListController(props);
  const today = parkDate(useEnvironment().now());
  const steps: Actions<Pitch> = [
    {
      label: '撤回',
      danger: true,
      when: (pitch) => canWithdrawPitch(pitch, today),
      confirm: ({ projectName, state }) => ({
        message: '是否撤回该路演申请?',
        detail: state === 'approved' ? `${projectName}。撤回后名额将让给其他项目。` : projectName,
        danger: true,
      }),
      run: ({ id }) => onWithdraw(id),
      done: '已撤回',
    },
    onPitch && {
      label: '修改后重新申请',
      place: 'footer',
      // A footer's actions get the detail.
      when: (pitch) =>
        (pitch.state === 'rejected' || pitch.state === 'withdrawn') &&
        !pitchObstacle((pitch as PitchDetail).roadshow),
      ...withDetail(loadDetail, (earlier, { onClose, finish }) => (
        <PitchForm
          pitching={props}
          roadshow={earlier.roadshow}
          earlier={earlier}
          onSubmitted={() => void finish(undefined)}
          onClose={onClose}
        />
      )),
    },
  ];
  return (
    <RecordList
      list={list}
      label="路演申请"
      columns={columns}
      filters={pitchFilters}
      steps={steps}
      detail={{ ...detailOf(props), render: (dialog) => <PitchDialog {...dialog} /> }}
    />
  );
}

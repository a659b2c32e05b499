import { OwnPitches, PitchReview, TabStrip } from '@biopark/ui';
import { useList } from '../../../app/lists/useList.ts';
import { useTabInUrl } from '../../../app/lists/useTabInUrl.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { useMay } from '../../../app/session/user.ts';
import { ActivityBoardScreen } from '../activities/ActivityBoardScreen.tsx';
import { usePitching } from './usePitching.ts';

const filters = { keyword: '', state: '' } as const;

const tabs = [
  { id: 'roadshows', label: '路演场次' },
  { id: 'pitches', label: '路演申请' },
] as const;

function Pitches() {
  const { roadshows } = useApi();
  return (
    <OwnPitches
      {...useList('pitches/own', roadshows.own, filters)}
      {...usePitching()}
      loadDetail={roadshows.ownDetail}
      onWithdraw={roadshows.withdraw}
    />
  );
}

export function RoadshowScreen() {
  const strip = useTabInUrl(tabs);
  const board = <ActivityBoardScreen kind="roadshow" />;
  if (!useMay('loans.apply')) return board;
  return (
    <TabStrip label="项目路演" {...strip}>
      {strip.value === 'pitches' ? <Pitches /> : board}
    </TabStrip>
  );
}

export function PitchReviewScreen() {
  const { roadshows } = useApi();
  return (
    <PitchReview
      {...useList('pitches', roadshows.list, filters)}
      loadDetail={roadshows.detail}
      onDecide={roadshows.decide}
      onExport={roadshows.export}
    />
  );
}

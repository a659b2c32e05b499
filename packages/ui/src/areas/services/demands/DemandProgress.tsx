import { finishedStepCount, formatInstant, type Demand } from '@biopark/domain/internal';
import { StepTrack } from '../../../foundation/primitives/StepTrack.tsx';

export const DemandProgress = ({ demand }: { demand: Demand }) => (
  <StepTrack
    label="服务进度"
    done={finishedStepCount(demand)}
    active={demand.state === 'working'}
    steps={demand.steps.map(({ name, doneBy, doneAt }) => ({
      name,
      detail: doneAt ? `${doneBy}\n${formatInstant(doneAt)}` : demand.state === 'done' && '未执行',
    }))}
  />
);

import {
  hazardFlow,
  mayTake,
  type HazardDetail,
  type HazardProof,
  type HazardReturn,
  type HazardStep,
  type ListedHazard,
} from '@biopark/domain/internal';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import type { OpenedRecordProps } from '../../../patterns/list/useOpenedRecord.ts';
import type { Actions } from '../../../patterns/workflow/action.ts';
import { detailOf, type DetailView } from '../../../patterns/workflow/useActions.tsx';
import { withReason } from '../../../patterns/workflow/withReason.tsx';

const HazardDialog = onDemand(async () => (await import('./HazardDialog.tsx')).HazardDialog);
const ProofDialog = onDemand(async () => (await import('./hazardStepDialogs.tsx')).ProofDialog);

/** The inspector's two answers to a proof. */
export interface HazardReviewing {
  onAccept(step: HazardStep): Promise<unknown>;
  onReturn(step: HazardReturn): Promise<unknown>;
}

/** What a company needs to send its proof. */
export interface HazardAnswering {
  onAnswer(proof: HazardProof): Promise<unknown>;
  upload: UploadFile;
}

export interface HazardStepProps extends OpenedRecordProps {
  /** Fetches a hazard with its proof and timeline. */
  loadHazard(id: string, options: { signal?: AbortSignal }): Promise<HazardDetail>;
  /** Without it a proof cannot be accepted or returned. */
  reviewing?: HazardReviewing;
  /** Without it no proof can be sent. */
  answering?: HazardAnswering;
}

const labelOf = ({ companyName, dangerDesc }: ListedHazard) => `${companyName}：${dangerDesc}`;

/** A hazard's detail dialog, and the steps that lead from it. */
export function hazardSteps(props: HazardStepProps): {
  steps: Actions<ListedHazard>;
  detail: DetailView<ListedHazard, HazardDetail>;
} {
  const { loadHazard, reviewing, answering } = props;
  const toReview = ({ state }: ListedHazard) => mayTake(hazardFlow, 'accept', state);
  return {
    detail: {
      ...detailOf({ ...props, loadDetail: loadHazard }),
      label: (hazard) => (reviewing && toReview(hazard) ? '复查' : '详情'),
      render: (dialog) => <HazardDialog {...dialog} />,
    },
    steps: [
      reviewing && {
        label: '通过',
        place: 'footer',
        when: toReview,
        confirm: ({ dangerDesc }) => ({ message: '确认该隐患已整改？', detail: dangerDesc }),
        run: ({ id, version }) => reviewing.onAccept({ id, version }),
        done: '复查通过',
        bulk: { labelOf, run: ({ id, version }) => reviewing.onAccept({ id, version }) },
      },
      reviewing && {
        label: '退回',
        place: 'footer',
        when: toReview,
        bulk: {
          labelOf,
          needsReason: true,
          run: ({ id, version }, reason) => reviewing.onReturn({ id, version, reason }),
        },
        ...withReason<ListedHazard>(
          ({ dangerDesc }) => ({
            verb: '退回',
            title: '退回整改',
            about: dangerDesc,
            placeholder: '企业会看到这段说明',
            done: '已退回',
          }),
          ({ id, version }, reason) => reviewing.onReturn({ id, version, reason }),
        ),
      },
      answering && {
        label: '提交整改',
        place: 'both',
        when: ({ state }) => mayTake(hazardFlow, 'answer', state),
        dialog: (hazard, { onClose, finish }) => (
          <ProofDialog
            hazard={hazard}
            upload={answering.upload}
            onSubmit={(proof) => finish(answering.onAnswer(proof))}
            onClose={onClose}
          />
        ),
      },
    ],
  };
}

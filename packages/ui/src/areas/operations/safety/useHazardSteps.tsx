import {
  OWED_HAZARD_STATES,
  type HazardDetail,
  type HazardProof,
  type HazardReturn,
  type HazardStep,
  type ListedHazard,
} from '@biopark/domain';
import { useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import { Renewable } from '../../../patterns/form/Renewable.tsx';
import { useOpenedRecord, type OpenedRecordProps } from '../../../patterns/list/useOpenedRecord.ts';

const HazardDialog = onDemand(async () => (await import('./HazardDialog.tsx')).HazardDialog);
const ProofDialog = onDemand(async () => (await import('./hazardStepDialogs.tsx')).ProofDialog);
const ReturnDialog = onDemand(async () => (await import('./hazardStepDialogs.tsx')).ReturnDialog);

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

/** A hazard's detail dialog, and the steps that lead from it. */
export function useHazardSteps(props: HazardStepProps) {
  const { loadHazard, reviewing, answering } = props;
  const { toast, confirm, attempt } = useFeedback();
  const [openedId, open] = useOpenedRecord(props);
  const [answered, answer] = useState<ListedHazard>();
  const [returned, setReturned] = useState<ListedHazard>();

  async function accept({ id, version, dangerDesc }: HazardDetail) {
    if (!(await confirm({ message: '确认该隐患已整改？', detail: dangerDesc }))) return;
    if (!(await attempt(async () => reviewing?.onAccept({ id, version })))) return;
    toast('复查通过');
    open(null);
  }

  function footer(hazard: HazardDetail) {
    if (reviewing && hazard.state === 'answered')
      return (
        <>
          <Button danger onClick={() => setReturned(hazard)}>
            退回
          </Button>
          <Button variant="primary" onClick={() => accept(hazard)}>
            通过
          </Button>
        </>
      );
    return (
      answering &&
      OWED_HAZARD_STATES.includes(hazard.state) && (
        <Button variant="primary" onClick={() => answer(hazard)}>
          提交整改
        </Button>
      )
    );
  }

  const dialogs = (
    <>
      {openedId && (
        <HazardDialog
          key={openedId}
          load={(signal) => loadHazard(openedId, { signal })}
          actions={footer}
          onClose={() => open(null)}
        />
      )}
      {answering && answered && (
        <ProofDialog
          hazard={answered}
          upload={answering.upload}
          onSubmit={(proof) => answering.onAnswer(proof).then(() => open(null))}
          onClose={() => answer(undefined)}
        />
      )}
      {reviewing && returned && (
        <Renewable record={returned} from={(id) => loadHazard(id, {})}>
          {(hazard) => (
            <ReturnDialog
              hazard={hazard}
              onSubmit={(step) => reviewing.onReturn(step).then(() => open(null))}
              onClose={() => setReturned(undefined)}
            />
          )}
        </Renewable>
      )}
    </>
  );
  return { open, answer, dialogs };
}

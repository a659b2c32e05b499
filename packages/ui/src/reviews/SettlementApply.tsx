import type {
  AreaNode,
  BuildingNode,
  SettlementDetail,
  SettlementSubmission,
} from '@biopark/domain';
import { useState } from 'react';
import { useFeedback } from '../feedback/feedback.ts';
import type { UploadFile } from '../files/useUploads.ts';
import { onDemand } from '../state/onDemand.tsx';
import { ApplicantDesk, type ApplicantProps, type DeskKind } from './ApplicantDesk.tsx';
import { SettlementDetailView } from './SettlementDetailView.tsx';
import type { SettlementDialogProps } from './SettlementDialog.tsx';

const SettlementDialog = onDemand(
  async () => (await import('./SettlementDialog.tsx')).SettlementDialog,
);

export interface SettlementApplyProps extends ApplicantProps<SettlementDetail> {
  /** Fills the contact fields of a new application. @default empty */
  contact?: { name: string; tel: string };
  /** Why this user cannot apply, such as having a company already. @default they can */
  barred?: string;
  /** Asked each time the form opens. */
  loadAreas(): Promise<AreaNode[]>;
  /** Asked each time the form opens, so that taken rooms show as taken. */
  loadBuildings(): Promise<BuildingNode[]>;
  /** Stores the logo. */
  upload: UploadFile;
  /** After it the host supplies the new `applications`. */
  onSubmit(submission: SettlementSubmission): Promise<unknown>;
}

const kind: DeskKind<SettlementDetail> = {
  label: '入驻申请',
  steps: [
    { title: '填写申请', text: '按营业执照填写企业信息，并选择意向房间' },
    { title: '园区审核', text: '被驳回的申请可以按原因修改后重新提交' },
    { title: '开通企业', text: '通过后您将成为企业超级管理员，需先重置一次密码' },
  ],
  nameOf: (settlement) => settlement.name,
  renderDetail: (settlement) => <SettlementDetailView settlement={settlement} />,
};

/** The applicant's side of settlement: apply, read the outcome, correct and resubmit. */
export function SettlementApply({
  contact,
  loadAreas,
  loadBuildings,
  upload,
  onSubmit,
  ...desk
}: SettlementApplyProps) {
  const { attempt } = useFeedback();
  const [form, setForm] =
    useState<Pick<SettlementDialogProps, 'previous' | 'areas' | 'buildings'>>();
  const open = (previous?: SettlementDetail) =>
    attempt(async () => {
      const [areas, buildings] = await Promise.all([loadAreas(), loadBuildings()]);
      setForm({ previous, areas, buildings });
    });
  return (
    <>
      <ApplicantDesk {...desk} kind={kind} onFill={open} />
      {form && (
        <SettlementDialog
          {...form}
          contact={contact}
          upload={upload}
          onSubmit={onSubmit}
          onClose={() => setForm(undefined)}
        />
      )}
    </>
  );
}

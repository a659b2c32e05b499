import type { ProviderDetail, ProviderSubmission } from '@biopark/domain/internal';
import { useState } from 'react';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import { ApplicantDesk, type ApplicantProps, type DeskKind } from './ApplicantDesk.tsx';
import { ProviderDetailView } from './ProviderDetailView.tsx';

const ProviderDialog = onDemand(async () => (await import('./ProviderDialog.tsx')).ProviderDialog);

export interface ProviderApplyProps extends ApplicantProps<ProviderDetail> {
  /** Fills the company and phone of a new application. @default empty */
  contact?: { companyName: string; tel: string };
  /** Why this user cannot apply, such as their company having moved out. @default they can */
  barred?: string;
  /** Stores one file. */
  upload: UploadFile;
  /** After it the host supplies the new `applications`. */
  onSubmit(submission: ProviderSubmission): Promise<unknown>;
}

const kind: DeskKind<ProviderDetail> = {
  label: '服务商申请',
  steps: [
    { title: '填写申请', text: '请备好申请表、营业执照、服务资质证明和信用截图' },
    { title: '园区审核', text: '被驳回的申请可以按原因修改后重新提交' },
    {
      title: '进入名录',
      text: '园区用户可以看到服务介绍和联系电话，您可在名录中修改；申请材料不会公开',
    },
  ],
  nameOf: (provider) => provider.companyName,
  renderDetail: (provider) => <ProviderDetailView provider={provider} />,
};

/** The applicant's side of provider review: apply, read the outcome, correct and resubmit. */
export function ProviderApply({ contact, upload, onSubmit, ...desk }: ProviderApplyProps) {
  const [form, setForm] = useState<{ previous?: ProviderDetail }>();
  return (
    <>
      <ApplicantDesk {...desk} kind={kind} onFill={(previous) => setForm({ previous })} />
      {form && (
        <ProviderDialog
          previous={form.previous}
          contact={contact}
          upload={upload}
          onSubmit={onSubmit}
          onClose={() => setForm(undefined)}
        />
      )}
    </>
  );
}

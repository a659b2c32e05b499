import {
  formatInstant,
  type AreaNode,
  type BuildingNode,
  type SavedSettlementDraft,
  type SettlementDetail,
  type SettlementDraft,
  type SettlementSubmission,
} from '@biopark/domain/internal';
import { useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Card, Inline, Muted, Spread } from '../../../foundation/primitives/layout.ts';
import { TextLink, type Destination } from '../../../foundation/primitives/Link.tsx';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import { oneByOne, useDeletion } from '../../../patterns/list/useDeletion.tsx';
import { ApplicantDesk, type ApplicantProps, type DeskKind } from './ApplicantDesk.tsx';
import { SettlementDetailView } from './SettlementDetailView.tsx';
import type { SettlementDialogProps } from './SettlementDialog.tsx';

const SettlementDialog = onDemand(
  async () => (await import('./SettlementDialog.tsx')).SettlementDialog,
);

/** The user's one draft. After either callback the host supplies it anew. */
export interface SettlementDrafting {
  draft: SavedSettlementDraft | null;
  onSave(draft: SettlementDraft): Promise<unknown>;
  onDiscard(): Promise<unknown>;
}

export interface SettlementApplyProps extends ApplicantProps<SettlementDetail> {
  /** Fills the contact fields of a new application. @default empty */
  contact?: { name: string; tel: string };
  /** Why this user cannot apply, such as having a company already. @default they can */
  barred?: string;
  /** Without it there is no 保存草稿. */
  drafting?: SettlementDrafting;
  /** For those who came to bring a vehicle in. Without it no such link is shown. */
  vehicleEntry?: Destination;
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
  drafting,
  vehicleEntry,
  loadAreas,
  loadBuildings,
  upload,
  onSubmit,
  ...desk
}: SettlementApplyProps) {
  const { attempt } = useFeedback();
  const [form, setForm] =
    useState<Pick<SettlementDialogProps, 'previous' | 'draft' | 'areas' | 'buildings'>>();
  const { deleteRow } = useDeletion({
    onDelete: oneByOne(drafting && (() => drafting.onDiscard())),
  });
  const saved = desk.barred ? undefined : drafting?.draft;
  const open = (previous?: SettlementDetail, draft?: SettlementDraft) =>
    attempt(async () => {
      const [areas, buildings] = await Promise.all([loadAreas(), loadBuildings()]);
      setForm({ previous, draft, areas, buildings });
    });
  return (
    <>
      <ApplicantDesk {...desk} kind={kind} onFill={open}>
        {saved && (
          <Card as="article">
            <Spread>
              <Inline>
                <strong>{saved.fields.name ?? '未填写企业名称'}</strong>
                <Tag>草稿</Tag>
                <Muted>保存于 {formatInstant(saved.savedAt)}</Muted>
              </Inline>
              <Inline>
                <Button danger onClick={() => deleteRow({ id: '', label: '入驻申请草稿' })}>
                  删除草稿
                </Button>
                <Button
                  onClick={() =>
                    open(
                      desk.applications?.find(({ id }) => id === saved.fields.previousId),
                      saved.fields,
                    )
                  }
                >
                  继续填写
                </Button>
              </Inline>
            </Spread>
          </Card>
        )}
        {vehicleEntry && (
          <Card>
            要办理的是车辆入园？<TextLink to={vehicleEntry}>去提交通行申请</TextLink>
          </Card>
        )}
      </ApplicantDesk>
      {form && (
        <SettlementDialog
          {...form}
          contact={contact}
          upload={upload}
          onSaveDraft={drafting?.onSave}
          onSubmit={onSubmit}
          onClose={() => setForm(undefined)}
        />
      )}
    </>
  );
}

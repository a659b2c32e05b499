import {
  demandGuides,
  demandKinds,
  type Company,
  type DemandKind,
  type NewDemand,
} from '@biopark/domain/internal';
import { useState } from 'react';
import { styled } from 'styled-components';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Card, Inline, Stack } from '../../../foundation/primitives/layout.ts';
import { StepTrack } from '../../../foundation/primitives/StepTrack.tsx';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import { Form } from '../../../patterns/form/Form.tsx';
import { PendingUploads } from '../../../patterns/form/pendingUploads.ts';
import { useSubmission } from '../../../patterns/form/useSubmission.ts';
import { DemandFields, demandSubmission } from './demandFields.tsx';
import { KindHeading } from './KindHeading.tsx';

export interface DemandFormProps {
  /** Render the form anew for another kind. */
  kind: DemandKind;
  /** The kind's service steps, shown between acceptance and completion. @default [] */
  steps?: readonly string[];
  /** A tenant's company, to which the form is fixed. @default none */
  ownCompany?: Company;
  /** Prefills the form. @default empty fields */
  defaultContact?: Partial<Pick<NewDemand, 'contacts' | 'tel'>>;
  /** Lets staff choose the company. */
  searchCompanies?: SearchOptions;
  /** Stores one attachment, such as `api.files.upload`. */
  upload: UploadFile;
  /** After it the host leads on, such as to the new demand. */
  onAdd(demand: NewDemand): Promise<unknown>;
}

const Column = styled(Stack)`
  max-width: 880px;
  gap: 12px;
`;

/** The form of one kind of service demand as a page, under what happens after submitting. */
export function DemandForm({ kind, steps = [], ownCompany, onAdd, ...props }: DemandFormProps) {
  const { toast } = useFeedback();
  const [uploads] = useState(() => new Set<string>());
  const parts = {
    kind,
    company: ownCompany ? { value: ownCompany.id, label: ownCompany.name } : null,
    contact: props.defaultContact,
    searchCompanies: ownCompany ? undefined : props.searchCompanies,
    upload: props.upload,
    async onAdd(demand: NewDemand) {
      if (uploads.size > 0) throw new Error('还有文件未上传完成，请等待、重试或移除后再提交');
      await onAdd(demand);
      toast('新增成功');
    },
  };
  const submission = useSubmission(demandSubmission(parts));
  const { label, reviewed } = demandKinds[kind];
  const names = new Set([reviewed ? '园区审核' : '园区受理', ...steps, '办结反馈']);

  return (
    <Column>
      <Card>
        <Stack>
          <KindHeading
            kind={kind}
            as="h2"
            title={`${label}需求`}
            text={demandGuides[kind].summary}
          />
          <StepTrack label="办理流程" steps={[...names].map((name) => ({ name }))} />
        </Stack>
      </Card>
      <Card>
        <PendingUploads.Provider value={uploads}>
          <Form submission={submission}>
            <DemandFields {...parts} />
            <Inline>
              <Button variant="primary" type="submit" busy={submission.busy}>
                提交
              </Button>
            </Inline>
          </Form>
        </PendingUploads.Provider>
      </Card>
    </Column>
  );
}

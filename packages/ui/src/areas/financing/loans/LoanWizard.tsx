import { loanPages, type LoanDraft, type LoanForm } from '@biopark/domain/internal';
import { useMemo } from 'react';
import { FormProvider } from 'react-hook-form';
import { styled } from 'styled-components';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Card, Inline, Muted, Stack } from '../../../foundation/primitives/layout.ts';
import { useStable } from '../../../foundation/state/useStable.ts';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import { NARROW, visuallyHidden } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import { PendingUploads } from '../../../patterns/form/pendingUploads.ts';
import { Opinions } from './Opinions.tsx';
import { FieldsInput } from './wizard/FieldsInput.tsx';
import { FinalReview } from './wizard/FinalReview.tsx';
import type { LoanProductChoice } from './wizard/loanInputs.tsx';
import { PageSteps } from './wizard/PageSteps.tsx';
import { SaveNote } from './wizard/useDraft.tsx';
import { LAST_PAGE, useWizard } from './wizard/useWizard.ts';
import { FieldSupplies } from './wizard/ValueInput.tsx';

export interface LoanWizardProps {
  /** The products that can be applied for. */
  products: readonly LoanProductChoice[];
  /** What the pages hold at first. Give the wizard a new `key` to start over. @default a blank form */
  defaultValue?: Partial<LoanForm>;
  /** The stored draft that `defaultValue` came from. Without it the first save starts one. */
  draft?: LoanDraft;
  /** From 1 to 6. @default the draft's page, or 1 */
  defaultPage?: number;
  /** The numbered requests with which the application was sent back. @default none */
  requests?: readonly string[];
  /** Fetches the draft as it is stored, after another window has changed it. Without it such a draft cannot be saved. */
  loadDraft?(baseId: string): Promise<(LoanDraft & { form: Partial<LoanForm> }) | null>;
  /** Stores one file, such as `api.files.upload`. */
  upload: UploadFile;
  /** Called after each pause in typing, one call at a time, with whatever the pages hold. */
  onSave(draft: LoanForm & Partial<LoanDraft>): Promise<LoanDraft>;
  /** Called once every page is right and saved. Field errors that it throws join the summary. */
  onSubmit(application: LoanForm & LoanDraft): Promise<unknown>;
}

const Sheet = styled(Card)`
  max-width: 1080px;
  padding: 0;
  scroll-margin-top: 64px;
  h2 {
    ${visuallyHidden}
  }
`;

const Body = styled(Stack)`
  position: relative;
  padding: 20px 24px 24px;
  ${NARROW} {
    padding: 16px 12px;
  }
`;

const Foot = styled(Inline)`
  position: sticky;
  bottom: -16px;
  z-index: 1;
  justify-content: flex-end;
  padding: 12px 24px;
  border-top: 1px solid ${token.border};
  border-radius: 0 0 ${token.radiusLarge} ${token.radiusLarge};
  background: ${token.surface};
  ${NARROW} {
    padding: 12px 12px 16px;
  }
`;

/**
 * The six pages of a loan application. Each page is checked on 下一步, the last one links to any
 * fault that is left, and the draft saves itself.
 */
export function LoanWizard(props: LoanWizardProps) {
  const { products, requests = [] } = props;
  const {
    loadNewer,
    form,
    saver,
    uploads,
    root,
    page,
    problems,
    failure,
    turnTo,
    goTo,
    goOn,
    submit,
  } = useWizard(props);
  const upload = useStable(props.upload);
  const supplies = useMemo(() => ({ upload, products }), [upload, products]);
  const { title, hint, fields = [] } = loanPages[page] ?? {};

  return (
    <FormProvider {...form}>
      <Sheet
        as="form"
        ref={root}
        aria-label="贷款申请表"
        noValidate
        onSubmit={(event) => event.preventDefault()}
      >
        <PageSteps page={page} problems={problems} onPageChange={turnTo} />
        <Body>
          <h2 tabIndex={-1}>
            第 {page + 1} 页：{title}
          </h2>
          <Opinions title="初审退回意见" lines={requests} />
          {hint && <Muted>{hint}</Muted>}
          <PendingUploads.Provider value={uploads}>
            <FieldSupplies.Provider value={supplies}>
              <FieldsInput key={page} fields={fields} />
            </FieldSupplies.Provider>
          </PendingUploads.Provider>
          {page === LAST_PAGE && (
            <FinalReview
              form={form.getValues()}
              products={products}
              problems={problems}
              onGoTo={goTo}
            />
          )}
        </Body>
        <Foot>
          {failure ? (
            <Alert tone="danger">{failure}</Alert>
          ) : (
            <SaveNote saver={saver} onLoadNewer={loadNewer} />
          )}
          {page > 0 && <Button onClick={() => turnTo(page - 1)}>上一步</Button>}
          {page < LAST_PAGE ? (
            <Button variant="primary" onClick={goOn}>
              下一步
            </Button>
          ) : (
            // The second half of a double click may have been meant for 下一步, which stood here.
            <Button variant="primary" onClick={({ detail }) => detail < 2 && submit()}>
              提交申请
            </Button>
          )}
        </Foot>
      </Sheet>
    </FormProvider>
  );
}

import type { ReactNode } from 'react';
import { FormProvider, type FieldValues } from 'react-hook-form';
import { styled } from 'styled-components';
import { Alert } from '../../foundation/primitives/Alert.tsx';
import { Button } from '../../foundation/primitives/Button.tsx';
import { NARROW } from '../../foundation/theme/mixins.ts';
import { Worded } from '../../foundation/theme/wording.tsx';
import { OutsideChanges } from './outsideChanges.ts';
import { RenewalContext } from './Renewable.tsx';
import type { Submission } from './useSubmission.ts';

const Grid = styled.form`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: start;
  gap: 16px;
  > :not([data-half]) {
    grid-column: 1 / -1;
  }
  ${NARROW} {
    grid-template-columns: minmax(0, 1fr);
  }
`;

const RENEWED = '已载入最新内容，并保留了您的修改。请核对后再次提交';
const RENEWED_UNSEEN = '该记录已不在当前列表中，未能载入他人的修改。再次提交将以您填写的内容为准';

/** Lays fields out, under the message of a failed submission. */
export function Form<Values extends FieldValues>({
  submission: { id, form, submit, failure, loadNewer, renewed },
  children,
}: {
  submission: Submission<Values>;
  children: ReactNode;
}) {
  return (
    <FormProvider {...form}>
      <Grid id={id} noValidate onSubmit={submit}>
        {failure ? (
          <Alert tone="danger">
            <span>
              <Worded>{failure}</Worded>
            </span>
            {loadNewer && (
              <div>
                <Button variant="link" onClick={loadNewer}>
                  载入最新内容，保留我的修改
                </Button>
              </div>
            )}
          </Alert>
        ) : (
          renewed && <Alert tone="warning">{renewed.unseen ? RENEWED_UNSEEN : RENEWED}</Alert>
        )}
        {/* A form that opens from this one edits another record. */}
        <RenewalContext.Provider value={null}>
          <OutsideChanges.Provider value={renewed?.changes}>{children}</OutsideChanges.Provider>
        </RenewalContext.Provider>
      </Grid>
    </FormProvider>
  );
}

import type { ReactNode } from 'react';
import { FormProvider, type FieldValues } from 'react-hook-form';
import { styled } from 'styled-components';
import { Alert } from '../primitives/Alert.tsx';
import { NARROW } from '../theme/mixins.ts';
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

/** Lays fields out, under the message of a failed submission. */
export const Form = <Values extends FieldValues>({
  submission,
  children,
}: {
  submission: Submission<Values>;
  children: ReactNode;
}) => (
  <FormProvider {...submission.form}>
    <Grid id={submission.id} noValidate onSubmit={submission.submit}>
      {submission.failure && <Alert tone="danger">{submission.failure}</Alert>}
      {children}
    </Grid>
  </FormProvider>
);

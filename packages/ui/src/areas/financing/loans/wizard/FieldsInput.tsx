import type { LoanField } from '@biopark/domain/internal';
import { memo } from 'react';
import { styled } from 'styled-components';
import { NARROW } from '../../../../foundation/theme/mixins.ts';
import { GroupInput } from './GroupInput.tsx';
import { ValueInput } from './ValueInput.tsx';

const Grid = styled.div`
  --zone-padding: 6px 12px;
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 16px 24px;
  > [data-kind='products'],
  > [data-kind='files'],
  > [data-kind='group'] {
    grid-column: 1 / -1;
  }
  [data-path] {
    scroll-margin: 80px;
  }
  ${NARROW} {
    grid-template-columns: minmax(0, 1fr);
  }
`;

/** Inputs for some of the definitions. Each listens to its own value alone, so typing renders one field. */
export const FieldsInput = memo(function FieldsInput({ fields }: { fields: readonly LoanField[] }) {
  return (
    <Grid>
      {fields.map((field) =>
        field.kind === 'group' ? (
          <GroupInput key={field.name} group={field} />
        ) : (
          <ValueInput key={field.name} field={field} />
        ),
      )}
    </Grid>
  );
});

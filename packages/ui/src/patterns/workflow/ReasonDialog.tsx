import { MAX_REJECTION_LENGTH } from '@biopark/domain/internal';
import { reasonSchemaFor } from '@biopark/domain/internal/schemas';
import type { ReactNode } from 'react';
import { TextArea } from '../../foundation/inputs/TextArea.tsx';
import { Alert } from '../../foundation/primitives/Alert.tsx';
import { Muted } from '../../foundation/primitives/layout.ts';
import { Field } from '../form/Field.tsx';
import { FormDialog } from '../form/FormDialog.tsx';

export interface ReasonQuestion {
  /** Names the field, as 驳回 does 驳回原因. */
  verb: string;
  title: string;
  /** Above the field: which record, or what will follow. */
  about?: ReactNode;
  /** Shows `about` as a warning. */
  final?: boolean;
  placeholder?: string;
  hint?: string;
  /** @default 160 */
  maxLength?: number;
  /** @default the verb and 成功 */
  done?: string;
  submitLabel?: string;
  cancelMessage?: string;
}

export interface ReasonDialogProps extends ReasonQuestion {
  onSubmit(reason: string): Promise<unknown>;
  onClose(): void;
}

/** Asks why, before a step that somebody else will read about. */
export const ReasonDialog = ({
  verb,
  about,
  final,
  placeholder,
  hint,
  maxLength = MAX_REJECTION_LENGTH,
  done = `${verb}成功`,
  onSubmit,
  ...dialog
}: ReasonDialogProps) => (
  <FormDialog
    {...dialog}
    successMessage={done}
    closeQuestion={null}
    schema={reasonSchemaFor(verb, maxLength)}
    initial={{ reason: '' }}
    onSubmit={({ reason }) => onSubmit(reason)}
  >
    {about && (final ? <Alert tone="warning">{about}</Alert> : <Muted>{about}</Muted>)}
    <Field
      name="reason"
      label={`${verb}原因`}
      required
      input={TextArea}
      maxLength={maxLength}
      placeholder={placeholder}
      hint={hint}
    />
  </FormDialog>
);

import type { ListedProviderDetail } from '@biopark/domain/internal';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Stack } from '../../../foundation/primitives/layout.ts';
import { RecordDialog, type RecordDialogProps } from '../../../patterns/workflow/RecordDialog.tsx';
import { ProviderOffer } from './ProviderOffer.tsx';

type ListingDialogProps = Omit<RecordDialogProps<ListedProviderDetail>, 'render' | 'actions'>;

export const ListingDialog = (props: ListingDialogProps) => (
  <RecordDialog
    {...props}
    actions={() => null}
    render={(provider) => (
      <Stack>
        {provider.suspension && <Alert tone="warning">停用原因：{provider.suspension}</Alert>}
        <ProviderOffer offer={provider} />
      </Stack>
    )}
  />
);

import type { ListedProviderDetail } from '@biopark/domain';
import { Alert } from '../primitives/Alert.tsx';
import { Stack } from '../primitives/layout.ts';
import { ProviderOffer } from './ProviderOffer.tsx';
import { RecordDialog, type RecordDialogProps } from './RecordDialog.tsx';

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

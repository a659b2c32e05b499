import type { ListedProviderDetail, ProviderListingEdit } from '@biopark/domain/internal';
import { providerListingSchema } from '@biopark/domain/internal/schemas';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { OfferFields, offerValuesOf } from './OfferFields.tsx';

interface ListingFormDialogProps {
  listing: ListedProviderDetail;
  nameFixed: boolean;
  upload: UploadFile | undefined;
  onSave(edit: ProviderListingEdit): Promise<unknown>;
  onClose(): void;
}

export const ListingFormDialog = ({
  listing,
  nameFixed,
  upload,
  onSave,
  onClose,
}: ListingFormDialogProps) => (
  <FormDialog<ProviderListingEdit>
    title="编辑服务商信息"
    size="large"
    successMessage="修改成功"
    schema={providerListingSchema}
    initial={{ ...offerValuesOf(listing), id: listing.id, version: listing.version }}
    onSubmit={onSave}
    onClose={onClose}
  >
    <OfferFields nameFixed={nameFixed} upload={upload} />
  </FormDialog>
);

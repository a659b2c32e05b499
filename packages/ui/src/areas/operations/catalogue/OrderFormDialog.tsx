import {
  catalogueLabels,
  inYuan,
  type BookingSlot,
  type CalendarDate,
  type CatalogueItem,
  type NewCatalogueOrder,
} from '@biopark/domain/internal';
import { catalogueOrderFormSchema } from '@biopark/domain/internal/schemas';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import {
  initialApplicant,
  type BookingApplicantProps,
} from '../../../patterns/bookings/applicant.ts';
import { ApplicantFields, SlotFields } from '../../../patterns/bookings/bookingFields.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';

interface OrderFormDialogProps extends BookingApplicantProps {
  item: CatalogueItem;
  loadTaken(
    query: { id: string; date: CalendarDate },
    options: { signal?: AbortSignal },
  ): Promise<BookingSlot[]>;
  onOrder(order: NewCatalogueOrder): Promise<unknown>;
  onClose(): void;
}

export function OrderFormDialog({
  item,
  loadTaken,
  onOrder,
  onClose,
  ...applicant
}: OrderFormDialogProps) {
  const isDevice = item.mark === 'device';
  return (
    <FormDialog
      title={`预约${catalogueLabels[item.mark]}`}
      successMessage="预约已提交，结果会发到您的消息中"
      submitLabel="提交预约"
      schema={catalogueOrderFormSchema(item.mark)}
      initial={{
        itemId: item.id,
        ...initialApplicant(applicant),
        ...(isDevice && { date: '', from: '', to: '' }),
      }}
      onSubmit={({ company, ...order }) => onOrder({ ...order, companyId: company?.value })}
      onClose={onClose}
    >
      <Alert>
        {item.name}，{inYuan(item.price)}，由{item.belongCompany}提供
      </Alert>
      {isDevice && (
        <SlotFields loadTaken={(date, signal) => loadTaken({ id: item.id, date }, { signal })} />
      )}
      <ApplicantFields searchCompanies={applicant.searchCompanies} />
    </FormDialog>
  );
}

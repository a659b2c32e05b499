import { billingApi } from '@biopark/api-client';
import { useApiPart } from '../../../app/session/connection.ts';
import { useNotices } from '../contracts/useNotices.ts';
import { BillScreen } from './BillScreen.tsx';

export function RentBillScreen() {
  return <BillScreen family="rent" notices={useNotices(useApiPart(billingApi))} />;
}

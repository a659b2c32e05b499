import type { ApiClient } from '@biopark/api-client';
import { labChecklistOf, labTypeLabels, type LabBooking } from '@biopark/domain';
import { AuditTabs, FailureView, LabChecklistTree, StateView, useListLoader } from '@biopark/ui';

const Booking = ({ booking }: { booking: LabBooking }) => (
  <details className="booking">
    <summary>
      {labTypeLabels[booking.appointmentType]} · {booking.usagePeriod}
    </summary>
    <LabChecklistTree
      lab={booking.appointmentType}
      value={labChecklistOf(booking) ?? {}}
      readOnly
    />
  </details>
);

export function LabBookings({ api }: { api: ApiClient }) {
  const list = useListLoader(api.labs.list, { checkState: 1 });
  return (
    <AuditTabs
      variant="progress"
      value={list.query.checkState}
      onValueChange={(code) => list.onQueryChange({ checkState: code === 1 ? 1 : 2 })}
    >
      {list.error !== undefined && <FailureView error={list.error} onRetry={list.onReload} />}
      {list.page?.total === 0 && <StateView state="empty" />}
      {list.page?.rows.map((booking) => (
        <Booking key={booking.id} booking={booking} />
      ))}
    </AuditTabs>
  );
}

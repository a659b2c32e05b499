import { formatInstant, type Appointment, type AppointmentHistory } from '@biopark/domain/internal';
import type { ReactNode } from 'react';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import {
  Descriptions,
  type DescriptionsProps,
} from '../../../foundation/primitives/Descriptions.tsx';
import { Stack } from '../../../foundation/primitives/layout.ts';
import { Section } from '../../../foundation/primitives/Section.tsx';
import { Timeline } from '../../../patterns/workflow/Timeline.tsx';
import { AppointmentStateTag } from './AppointmentStateTag.tsx';

interface AppointmentDetailViewProps {
  appointment: Appointment & AppointmentHistory;
  /** What only this kind has. */
  facts: DescriptionsProps['items'];
  /** Further sections, before the timeline. */
  children?: ReactNode;
}

export const AppointmentDetailView = ({
  appointment,
  facts,
  children,
}: AppointmentDetailViewProps) => (
  <Stack>
    {appointment.warnings.map((warning) => (
      <Alert key={warning} tone="warning">
        {warning}
      </Alert>
    ))}
    <Descriptions
      items={[
        { label: '企业名称', value: appointment.companyName },
        { label: '联系人', value: appointment.contacts },
        { label: '联系电话', value: appointment.tel },
        { label: '提交人', value: appointment.username },
        { label: '提交时间', value: formatInstant(appointment.createTime) },
        { label: '状态', value: <AppointmentStateTag appointment={appointment} /> },
        ...facts,
      ]}
    />
    {children}
    <Section title="办理记录">
      <Timeline entries={appointment.timeline} />
    </Section>
  </Stack>
);

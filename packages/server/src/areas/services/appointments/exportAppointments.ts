import {
  appointmentStateLabel,
  formatInstant,
  type AppointmentFilters,
  type FileContent,
} from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { exportColumn } from '../../../platform/imports/exportColumn.ts';
import { exportFile } from '../../../platform/imports/sheetFiles.ts';
import { parkListsOf } from '../../../platform/lists/storedLists.ts';
import type { AppointmentKind } from './kind.ts';
import { standing, stateOf } from './lapses.ts';
import { appointmentsMatching } from './queries.ts';

export const exportAppointments = async <Facts>(
  context: Context,
  kind: AppointmentKind<Facts>,
  filters: AppointmentFilters,
): Promise<FileContent> => {
  const lists = await parkListsOf(context.db);
  return exportFile(context, {
    title: kind.label,
    columns: {
      companyName: exportColumn('企业名称', 'text', 34),
      contacts: exportColumn('联系人'),
      tel: exportColumn('联系电话'),
      ...kind.exportColumns,
      username: exportColumn('提交人'),
      createTime: exportColumn('提交时间', 'text', 18),
      state: exportColumn('状态'),
      checkTime: exportColumn('审核时间', 'text', 18),
      opinion: exportColumn('反馈意见', 'text', 40),
    },
    records: (await appointmentsMatching(context, kind.name, filters).execute()).map((record) =>
      standing(record, context.now),
    ),
    toCells: (record) => ({
      companyName: record.companyName,
      contacts: record.contacts,
      tel: record.tel,
      ...kind.toCells(kind.factsOf(record), lists),
      username: record.applicantName,
      createTime: formatInstant(record.createdAt),
      state: appointmentStateLabel(stateOf(record)),
      checkTime: record.reviewedAt && formatInstant(record.reviewedAt),
      opinion: record.reviewNote,
    }),
  });
};

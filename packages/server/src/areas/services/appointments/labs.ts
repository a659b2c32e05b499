import {
  labCalls,
  labChecklistFields,
  labServices,
  labSlotsOverlap,
  labTypeLabels,
  labUsagePeriod,
  type LabSlot,
  type WireLabFacts,
  type WireLabFlags,
} from '@biopark/domain/internal';
import {
  labReportSchema,
  labSlotSchema,
  newLabBookingSchema,
} from '@biopark/domain/internal/schemas';
import { handle } from '../../../platform/backend/handler.ts';
import { checkVersion, Refusal } from '../../../platform/backend/refusal.ts';
import { revise } from '../../../platform/db/rows.ts';
import { attachFiles } from '../../../platform/files/attachments.ts';
import { exportColumn } from '../../../platform/imports/exportColumn.ts';
import { companyContacts, notify } from '../../../platform/messages/notify.ts';
import { book } from './book.ts';
import { clashWarnings } from './clashes.ts';
import { appointmentHandlers } from './handlers.ts';
import type { AppointmentKind } from './kind.ts';
import { linkTo, peopleOf } from './notices.ts';
import { appointmentById } from './queries.ts';

export interface LabParticulars extends LabSlot {
  /** The flags that are ticked. */
  services: string[];
}

const clash = (slot: LabSlot, other: LabSlot) =>
  labSlotsOverlap(slot, other) ? `${labUsagePeriod(other)} 该实验室已有预约` : null;

export const labs: AppointmentKind<WireLabFacts> = {
  name: 'lab',
  label: '实验室预约',
  path: '/Laboratory',
  dateField: 'date',
  factsOf({ particulars, reportId, reportName, reportSize, version }) {
    const { services, ...slot } = JSON.parse(particulars) as LabParticulars;
    const flags: WireLabFlags = Object.fromEntries(
      labServices(slot.appointmentType).map(([flag]) => [
        flag,
        services.includes(flag) ? 'true' : 'false',
      ]),
    );
    return {
      ...slot,
      usagePeriod: labUsagePeriod(slot),
      parallelLaboratory: null,
      innovationLaboratory: null,
      [labChecklistFields[slot.appointmentType]]: flags,
      report: reportId ? { id: reportId, name: reportName ?? '', size: reportSize ?? 0 } : null,
      version,
    };
  },
  describe: (lab) => `${lab.usagePeriod} ${labTypeLabels[lab.appointmentType]}`,
  isAhead: ({ startTime, report }, now) => !report && startTime.slice(0, now.length) > now,
  clash,
  exportColumns: {
    lab: exportColumn('申请类型', 'text', 26),
    usagePeriod: exportColumn('预约时间', 'text', 26),
    services: exportColumn('需求意向', 'text', 50),
  },
  toCells: (lab) => ({
    lab: labTypeLabels[lab.appointmentType],
    usagePeriod: lab.usagePeriod,
    services: labServices(lab.appointmentType)
      .filter(([flag]) => lab[labChecklistFields[lab.appointmentType]]?.[flag] === 'true')
      .map(([, label]) => label)
      .join('、'),
  }),
};

export const labHandlers = [
  ...appointmentHandlers(labs, labCalls),

  handle(labCalls.add, {
    title: '提交实验室预约',
    access: 'appointments.book',
    input: newLabBookingSchema,
    run(context, booking) {
      const { appointmentType, startTime, endTime } = booking;
      const flags = booking[labChecklistFields[appointmentType]] ?? {};
      const services = Object.keys(flags).filter((flag) => flags[flag]);
      return book(context, labs, booking, {
        date: startTime.slice(0, 10),
        particulars: { appointmentType, startTime, endTime, services } satisfies LabParticulars,
      });
    },
  }),

  handle(labCalls.clashes, {
    title: '查询实验室时段冲突',
    access: 'appointments.book',
    input: labSlotSchema,
    run: (context, slot) =>
      clashWarnings(context, labs, { date: slot.startTime.slice(0, 10) }, (other) =>
        clash(slot, other),
      ),
  }),

  handle(labCalls.setReport, {
    title: '上传实验报告',
    access: 'appointments.review',
    input: labReportSchema,
    async run(context, { id, version, fileId = null }) {
      const { db } = context;
      const record = await appointmentById(context, 'lab', id);
      if (record.reviewState !== 1 || record.cancelledAt)
        throw new Refusal('conflict', '只有已通过的预约才能上传报告');
      checkVersion('报告', record.version, version);
      if (fileId === record.reportId) {
        if (!fileId) throw new Refusal('invalid', '请上传报告文件');
        return;
      }
      await attachFiles(context, 'lab', id, fileId ? [fileId] : []);
      await revise(db, 'appointments', id, { reportId: fileId });
      // The old file may be another company's, attached by mistake: it goes back to its uploader.
      await db
        .updateTable('files')
        .set({ subject: null, subjectId: null })
        .where('id', '=', record.reportId ?? '')
        .execute();

      const about = { subject: 'lab', subjectId: id } as const;
      const action = fileId ? (record.reportId ? '更换报告' : '上传报告') : '撤回报告';
      context.log({ ...about, action });
      if (!fileId) return;
      const people = [
        ...(await peopleOf(db, record)),
        ...(await companyContacts(db, record.companyId)),
      ];
      await notify(
        context,
        people.filter((person) => person !== context.user.id),
        {
          ...about,
          title: record.reportId ? '实验报告已更新' : '实验报告已上传',
          body: labs.describe(labs.factsOf(record)),
          link: linkTo(labs, record.date, 2),
        },
      );
    },
  }),
];

import {
  entryName,
  labCalls,
  labChecklistFields,
  labChecklistOf,
  labChecklists,
  labServices,
  labSlotsOverlap,
  labUsagePeriod,
  offeredEntries,
  type LabSlot,
  type NewLabBooking,
  type WireLabFacts,
  type WireLabFlags,
} from '@biopark/domain/internal';
import {
  labReportSchema,
  labSlotSchema,
  newLabBookingSchema,
} from '@biopark/domain/internal/schemas';
import { handle } from '../../../platform/backend/handler.ts';
import { checkVersion, invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import { revise } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { attachFiles } from '../../../platform/files/attachments.ts';
import { exportColumn } from '../../../platform/imports/exportColumn.ts';
import type { ListUse } from '../../../platform/lists/listUse.ts';
import { checkOffered, parkListsOf } from '../../../platform/lists/storedLists.ts';
import { companyContacts, notify } from '../../../platform/messages/notify.ts';
import { book } from './book.ts';
import { clashWarnings } from './clashes.ts';
import { appointmentHandlers } from './handlers.ts';
import type { AppointmentKind } from './kind.ts';
import { linkTo, peopleOf } from './notices.ts';
import { appointmentById, particularsOfAll } from './queries.ts';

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
    const field = labChecklistFields[slot.appointmentType];
    // The specs' fields name every one of the specs' flags, ticked or not.
    const named = (labChecklists[slot.appointmentType] ?? []).flatMap(({ flags }) =>
      Object.keys(flags),
    );
    const flags: WireLabFlags = Object.fromEntries(
      [...named, ...services].map((flag) => [flag, services.includes(flag) ? 'true' : 'false']),
    );
    return {
      ...slot,
      usagePeriod: labUsagePeriod(slot),
      parallelLaboratory: null,
      innovationLaboratory: null,
      [field ?? 'checklist']: flags,
      report: reportId ? { id: reportId, name: reportName ?? '', size: reportSize ?? 0 } : null,
      version,
    };
  },
  describe: (lab, lists) => `${lab.usagePeriod} ${entryName(lists.labs, lab.appointmentType)}`,
  isAhead: ({ startTime, report }, now) => !report && startTime.slice(0, now.length) > now,
  clash,
  exportColumns: {
    lab: exportColumn('申请类型', 'text', 26),
    usagePeriod: exportColumn('预约时间', 'text', 26),
    services: exportColumn('需求意向', 'text', 50),
  },
  toCells: (lab, lists) => ({
    lab: entryName(lists.labs, lab.appointmentType),
    usagePeriod: lab.usagePeriod,
    services: labServices(lists.labs, lab.appointmentType)
      .filter(([flag]) => labChecklistOf(lab)?.[flag] === 'true')
      .map(([, label]) => label)
      .join('、'),
  }),
};

export const labUse: ListUse = {
  used: async (db) =>
    (await particularsOfAll<LabParticulars>(db, 'lab')).flatMap(
      ({ appointmentType: lab, services }) => [
        String(lab),
        ...services.map((flag) => `${lab}/${flag}`),
      ],
    ),
};

/** The ticked flags. One that the laboratory never had is dropped, like any unknown field. */
async function servicesAskedFor(db: Db, booking: NewLabBooking): Promise<string[]> {
  const { labs: all } = await parkListsOf(db);
  const { appointmentType: lab } = booking;
  const offered = offeredEntries(all);
  checkOffered(offered, [lab], 'appointmentType', '预约意向');
  const flags = labChecklistOf(booking) ?? {};
  const ticked = labServices(all, lab).filter(([flag]) => flags[flag]);
  const open = new Map(labServices(offered, lab));
  const retired = ticked.find(([flag]) => !open.has(flag));
  if (retired) throw invalidFields({ checklist: `“${retired[1]}”已停用，请重新选择` });
  return ticked.map(([flag]) => flag);
}

export const labHandlers = [
  ...appointmentHandlers(labs, labCalls),

  handle(labCalls.add, {
    title: '提交实验室预约',
    access: 'appointments.book',
    input: newLabBookingSchema,
    async run(context, booking) {
      const { appointmentType, startTime, endTime } = booking;
      const services = await servicesAskedFor(context.db, booking);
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
          body: labs.describe(labs.factsOf(record), await parkListsOf(db)),
          link: linkTo(labs, record.date, 2),
        },
      );
    },
  }),
];

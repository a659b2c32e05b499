import {
  describeVisitPlaces,
  offeredEntries,
  visitCalls,
  visitPlacesIn,
  type WireVisitFacts,
} from '@biopark/domain/internal';
import { newVisitSchema } from '@biopark/domain/internal/schemas';
import { handle } from '../../../platform/backend/handler.ts';
import { exportColumn } from '../../../platform/imports/exportColumn.ts';
import type { ListUse } from '../../../platform/lists/listUse.ts';
import { checkOffered, parkListsOf } from '../../../platform/lists/storedLists.ts';
import { book } from './book.ts';
import { appointmentHandlers } from './handlers.ts';
import type { AppointmentKind } from './kind.ts';
import { particularsOfAll } from './queries.ts';

const placesOf = (visit: WireVisitFacts) => visitPlacesIn(visit.intentionVisit);

export const visits: AppointmentKind<WireVisitFacts> = {
  name: 'visit',
  label: '参观预约',
  path: '/ApplyWatch',
  dateField: 'visitDate',
  factsOf: ({ date, particulars }) => ({
    ...(JSON.parse(particulars) as Omit<WireVisitFacts, 'visitDate'>),
    visitDate: date,
  }),
  describe: (visit, { visitPlaces }) =>
    `${visit.visitDate} 参观${describeVisitPlaces(visitPlaces, placesOf(visit))}`,
  // A visit has no time of day, so its own day still counts as ahead.
  isAhead: ({ visitDate }, now) => visitDate >= now.slice(0, 10),
  clash(visit, other, { visitPlaces }) {
    const shared = placesOf(other).filter((place) => placesOf(visit).includes(place));
    return shared.length > 0
      ? `当天另有 ${other.visitorsNum} 人参观${describeVisitPlaces(visitPlaces, shared)}`
      : null;
  },
  exportColumns: {
    places: exportColumn('参观意向', 'text', 40),
    visitDate: exportColumn('参观日期', 'date'),
    visitorsNum: exportColumn('参观人数', 'number'),
    outsideCity: exportColumn('是否来自成都市外', 'text', 18),
    visitPurpose: exportColumn('参观目的', 'text', 40),
  },
  toCells: (visit, { visitPlaces }) => ({
    places: describeVisitPlaces(visitPlaces, placesOf(visit)),
    visitDate: visit.visitDate,
    visitorsNum: String(visit.visitorsNum),
    outsideCity: visit.whetherOutsideCity ? '是' : '否',
    visitPurpose: visit.visitPurpose,
  }),
};

export const visitPlaceUse: ListUse = {
  used: async (db) =>
    (await particularsOfAll<WireVisitFacts>(db, 'visit')).flatMap(placesOf).map(String),
};

export const visitHandlers = [
  ...appointmentHandlers(visits, visitCalls),

  handle(visitCalls.add, {
    title: '提交参观预约',
    access: 'appointments.book',
    input: newVisitSchema,
    async run(context, visit) {
      const offered = offeredEntries((await parkListsOf(context.db)).visitPlaces);
      checkOffered(offered, placesOf(visit), 'intentionVisit', '参观意向');
      const { intentionVisit, whetherOutsideCity, visitorsNum, visitPurpose } = visit;
      return book(context, visits, visit, {
        date: visit.visitDate,
        particulars: { intentionVisit, whetherOutsideCity, visitorsNum, visitPurpose },
      });
    },
  }),
];

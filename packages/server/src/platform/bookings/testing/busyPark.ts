import { formFor, textFile } from '../../../areas/financing/loans/testing/applications.ts';
import { freshPark } from '../../../testing/testPark.ts';

const APPROVE = { state: 1 };

/** A fresh park, with a short way to file each kind of request. */
export async function busyPark() {
  const park = await freshPark({ companies: 4, months: 1 });
  const [admin, staff, tenant, other] = await Promise.all(
    ['admin', 'service', 'tenant1', 'tenant2'].map((name) => park.as(name)),
  );
  const userNamed = async (username) => (await park.rows('users', { username }))[0];
  const [user, otherUser] = [await userNamed('tenant1'), await userNamed('tenant2')];
  const [contactName, tel] = [user.realname, '13800000000'];
  const contact = { contactName, contactNum: tel };
  const [place] = await staff.meetingOptions.place.all();
  const room = await staff.meetingRooms.add({
    name: '测试室',
    placeId: place.id,
    capacity: 10,
    rate: '100',
    opensAt: '08:00',
    closesAt: '18:00',
  });
  const idOf = async (created) => (await created).id;

  const file = {
    meeting: (date, from, to, extras = []) =>
      idOf(
        tenant.reservations.add({
          ...contact,
          roomId: room.id,
          subject: '周会',
          attendees: 4,
          date,
          from,
          to,
          extras,
        }),
      ),
    order: (client, itemId, date, from, to) =>
      idOf(client.catalogue.device.order({ ...contact, itemId, date, from, to })),
    lab: (date, from, to) =>
      idOf(
        tenant.labs.add({
          contacts: contactName,
          tel,
          appointmentType: 1,
          startTime: `${date} ${from}:00`,
          endTime: `${date} ${to}:00`,
        }),
      ),
    async activity(client, date, { approve = true } = {}) {
      const { id } = await client.activities.add({
        title: '春季路演',
        location: '路演厅',
        eventDate: date,
        applyDeadline: date,
        peopleLimit: 50,
        pitchLimit: 3,
        content: '<p>欢迎</p>',
      });
      if (approve) await staff.activities.decide(id, APPROVE);
      return id;
    },
    signUp: (client, eventPromotionId) =>
      client.activities.signUp({
        eventPromotionId,
        companyName: '本企业',
        contacts: contactName,
        gender: 1,
        tel,
        applicantsNum: 2,
      }),
    pitch: async (client, activityId) =>
      idOf(
        client.roadshows.apply({
          activityId,
          projectName: '口服胰岛素',
          round: 'A轮',
          amount: '500',
          introduction: '简介',
          speaker: contactName,
          tel,
          fileIds: [(await textFile(client, 'BP.txt')).id],
        }),
      ),
    demand: (productId) =>
      idOf(
        tenant.financeDemands.add({
          amount: '300',
          termMonths: 12,
          purpose: '研发投入',
          contacts: contactName,
          tel,
          productId,
        }),
      ),
    async loan(...products) {
      const form = await formFor(tenant, ...products);
      return { ...(await tenant.loans.add(form)), productId: form.productIds[0] };
    },
    async grading(...experts) {
      const { id } = await tenant.industrial.add({
        line: 'loan',
        amount: '120',
        projectName: '中试线',
        summary: '简介',
        contacts: contactName,
        tel,
      });
      await staff.industrial.check(id, APPROVE);
      const expertIds = await Promise.all(experts.map((name) => idOf(userNamed(name))));
      await staff.industrial.assign({ id, version: 2, expertIds });
      return id;
    },
  };

  return {
    park,
    admin,
    staff,
    tenant,
    other,
    user,
    otherUser,
    userNamed,
    file,
    async deviceOf({ companyId }) {
      const [{ id }] = await park.rows('catalogueItems', {
        mark: 'device',
        companyId,
        available: 1,
      });
      return id;
    },
    /** What one account was told about a record, each as `title：body`. */
    told: async (username, subjectId) =>
      (await park.rows('messages', { subjectId, userId: (await userNamed(username)).id }))
        .map(({ title, body }) => `${title}：${body}`)
        .join('\n'),
  };
}

import { creditCheckCharacter } from '@biopark/domain/internal';
import { validate } from '@biopark/domain/internal/schemas';

const PHONE = '13800009999';
const DAY = '2026-03-25';
const CODE = '91510100MA6CM3K19';

/** What a field of each name takes. Any other takes its first choice, or some text. */
const valuesFor = ({ fileId }) => ({
  ...Object.fromEntries(
    Object.entries({
      'phone tel contactNum contactTel businessContactTel': PHONE,
      'date visitDate eventDate applyDeadline deadline startDate endDate': DAY,
      establishmentDate: '2020-01-01',
      'from startTime': '09:00',
      'to endTime': '10:00',
      'visitorsNum peopleLimit applicantsNum attendees termMonths teamSize space version': 1,
      'amount capital': '100',
      'accept whetherSettled whetherOutsideCity': 0,
      'password confPwd': 'Fresh2026',
      'fileId logoId': fileId,
    }).flatMap(([names, value]) => names.split(' ').map((name) => [name, value])),
  ),
  fileIds: [fileId],
  files: { form: [fileId], licence: [fileId], honour: [fileId], honest: [fileId] },
  roleIds: 'member',
  appUrl: 'http://park.test/',
  creditCode: CODE + creditCheckCharacter(CODE),
  area: ['510000', '510100', '510107'],
  plateNumber: '川A12345',
  intentionVisit: '1',
  appointmentType: 1,
  propertyType: 1,
  typeIds: ['testing-1'],
});

/** For the calls whose fields depend on each other. */
const particular = {
  '/preferences/saveView': { query: {}, layout: {} },
  '/preferences/setFavourite': { favourite: true },
  '/laboratory/appointment/add': { startTime: `${DAY} 09:00`, endTime: `${DAY} 10:00` },
  '/laboratory/appointment/clashes': { startTime: `${DAY} 09:00`, endTime: `${DAY} 10:00` },
  '/monthlyBilling/issue': { month: '2026.02' },
  '/supplyChain/add': { type: 1 },
  '/recruit/add': { kind: 'profile' },
  '/recruit/edit': { kind: 'profile' },
  '/gatePass/add': { formType: 'cmt', things: [{ name: '离心机', quantity: 1 }] },
};

/** Completes `given` with only what the handler's schema asks for, so that no filter hides a row. */
export function validInput({ call, input: schema }, given, own) {
  const values = valuesFor(own);
  const input = { ...given, ...particular[call.path] };
  for (let round = 0; round < 3; round++) {
    const { fields } = schema.describe({ value: input });
    for (const path of Object.keys(validate(schema, input).fieldErrors ?? {})) {
      const [name] = path.split(/[.[]/);
      const choice = fields[name].oneOf[0] ?? fields[name].innerType?.oneOf.slice(0, 1);
      input[name] ??= values[name] ?? choice ?? '说明';
    }
  }
  return input;
}

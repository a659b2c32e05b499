import { paintLorry } from '../../../../demo/gate/demoPhoto.ts';
import { cellsOf } from '../../../../testing/sheets.ts';

export const small = { companies: 4, months: 1 };
export const request = {
  formType: 'wh',
  contacts: '王师傅',
  tel: '13800000001',
  plateNumber: '川ad00001',
  startDate: '2026-03-18',
  startTime: '9:00',
  endDate: '2026-03-18',
  endTime: '23:59',
  goods: '液氮 2 罐',
};

export const people = (park) =>
  Promise.all(['tenant1', 'safety', 'guard'].map((name) => park.as(name))).then(
    ([tenant, reviewer, guard]) => ({
      tenant,
      reviewer,
      guard,
      async approved(changes) {
        const { id } = await tenant.passes.add({ ...request, ...changes });
        await reviewer.passes.decide(id, { state: 1 });
        return id;
      },
    }),
  );

export async function verify(guard, id, direction) {
  const photo = await guard.files.upload(new File([paintLorry(direction)], '现场.png'));
  return guard.gate.verify({ id, direction, fenceName: '北门', fileIds: [photo.id] });
}

export const textsOf = async (file) =>
  (await cellsOf(file)).map((row) => row.map((cell) => cell?.v));

import { parkModules } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { areas, createBackend } from '../../../areaList.ts';
import { freshPark } from '../../../testing/testPark.ts';

const MODULES = Object.keys(parkModules);

async function switchAll({ parkSettings }, on) {
  for (const module of MODULES) await parkSettings.switchModule({ module, on });
}

test('every call of a module that is off is refused by its name, public ones too', async () => {
  const park = await freshPark();
  const admin = await park.as('admin');
  const backend = createBackend(park.store, park.services);
  await switchAll(admin, false);
  for (const module of MODULES) {
    const handlers = areas
      .filter((area) => area.module === module)
      .flatMap((area) => area.handlers);
    expect(handlers.length, module).toBeGreaterThan(0);
    for (const handler of handlers) {
      const { message } = await backend.perform(handler, { token: admin.token, input: {} });
      expect(message, handler.call.path).toContain(`园区未启用“${parkModules[module].label}”`);
    }
  }
  expect((await admin.accounts.currentUser()).modulesOff).toEqual(MODULES.toSorted());
  expect((await park.client().accounts.parkInfo()).profile.modulesOff).toEqual(MODULES.toSorted());
});

test('modules leave the queues, search, applications, alerts and boards, and come back whole', async () => {
  const park = await freshPark();
  const [admin, tenant] = [await park.as('admin'), await park.as('tenant1')];
  const [{ passNumber }] = await park.rows('passes');
  const look = async () => ({
    counts: await admin.workbench.pendingCounts(),
    hits: await admin.workbench.search({ keyword: passNumber }),
    applications: (await tenant.workbench.applications({})).total,
    alerts: (await admin.risk.alerts({ kind: 'hazards' })).total,
    panels: (await tenant.cockpit.companyBoard('service', {})).panels.length,
  });
  const before = await look();
  expect(
    Math.min(before.counts.passes, before.hits.length, before.alerts, before.panels),
  ).toBeGreaterThan(0);

  await switchAll(admin, false);
  const during = await look();
  expect(during).toMatchObject({ hits: [], alerts: 0, panels: 0 });
  expect(during.applications).toBeLessThan(before.applications);
  expect(during.counts).not.toHaveProperty('passes');
  expect(during.counts.settlements).toBe(before.counts.settlements);

  await switchAll(admin, true);
  expect(await look()).toEqual(before);
});

test("a module's chores wait while it is off", async () => {
  const park = await freshPark();
  const admin = await park.as('admin');
  const before = await park.rows('passes');
  await admin.parkSettings.switchModule({ module: 'gate', on: false });
  park.passMinutes(5 * 24 * 60);
  await park.doChores();
  expect(await park.rows('passes')).toEqual(before);

  await (await park.as('admin')).parkSettings.switchModule({ module: 'gate', on: true });
  await park.doChores();
  expect(await park.rows('passes')).not.toEqual(before);
});

test('only a known module can be switched', async () => {
  const { parkSettings } = await (await freshPark()).as('admin');
  await expect(parkSettings.switchModule({ module: 'bills', on: false })).rejects.toThrow(
    '模块只能是',
  );
});

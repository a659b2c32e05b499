import { parkModules, parkSettingsCalls } from '@biopark/domain/internal';
import {
  moduleSwitchSchema,
  parkLogoSchema,
  parkProfileEditSchema,
} from '@biopark/domain/internal/schemas';
import type { Area } from '../../../platform/backend/area.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { changeParkProfile, parkProfileOf } from '../../../platform/backend/parkProfile.ts';
import { checkVersion } from '../../../platform/backend/refusal.ts';
import { insertRow } from '../../../platform/db/rows.ts';
import { cleanLogo } from './cleanLogo.ts';

export const parkSettingsArea: Area = {
  handlers: [
    handle(parkSettingsCalls.saveProfile, {
      title: '修改园区资料',
      access: 'park.manage',
      input: parkProfileEditSchema,
      async run(
        { db, log },
        {
          version,
          name,
          accent = null,
          address = null,
          contactName = null,
          phone = null,
          email = null,
        },
      ) {
        const stored = await parkProfileOf(db);
        checkVersion('园区资料', stored.version, version);
        await changeParkProfile(db, {
          name,
          accent,
          address,
          contactName,
          phone,
          email,
          version: version + 1,
        });
        log({ note: stored.named && stored.name !== name ? `${stored.name} → ${name}` : name });
      },
    }),
    handle(parkSettingsCalls.setLogo, {
      title: '更换园区标志',
      access: 'park.manage',
      input: parkLogoSchema,
      prepare: async (_preparation, { logo }) => (logo === null ? null : cleanLogo(logo)),
      async run({ db, log }, _input, logo) {
        await changeParkProfile(db, { logo });
        if (!logo) log({ action: '移除园区标志' });
      },
    }),
    handle(parkSettingsCalls.switchModule, {
      title: '启用或停用模块',
      access: 'park.manage',
      input: moduleSwitchSchema,
      async run({ db, log }, { module, on }) {
        await db.deleteFrom('modulesOff').where('module', '=', module).execute();
        if (!on) await insertRow(db, 'modulesOff', { module });
        log({ action: on ? '启用模块' : '停用模块', note: parkModules[module].label });
      },
    }),
  ],
};

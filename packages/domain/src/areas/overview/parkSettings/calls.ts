import type { ParkModule } from '../../../core/park/modules.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import { writeCall } from '../../../core/wire/call.ts';
import type { parkProfileEditSchema } from './schemas.ts';

/** What is left out is emptied. */
export interface ParkProfileEdit extends InputOf<typeof parkProfileEditSchema> {}

export interface ModuleSwitch {
  module: ParkModule;
  on: boolean;
}

/** `parkInfo` reads what these write. */
export const parkSettingsCalls = {
  saveProfile: writeCall<ParkProfileEdit>('/park/profile/save'),
  /** A PNG as a data URL, of at most 384 × 128 pixels and 48 KB. Null removes the logo. */
  setLogo: writeCall<{ logo: string | null }>('/park/profile/setLogo'),
  switchModule: writeCall<ModuleSwitch>('/park/module/switch'),
};

import type { ParkProfile } from '@biopark/domain/internal';

/** Without the profile there is no name to show: the default would be another park's. */
export const productNameOf = (profile: ParkProfile | undefined): string =>
  `${profile?.name ?? ''}服务平台`;

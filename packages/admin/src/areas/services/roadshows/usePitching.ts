import type { PitchingProps } from '@biopark/ui';
import { useApi } from '../../../app/session/useApi.ts';
import { useApplicant } from '../../../app/session/useApplicant.ts';
import { useInPark, useMay } from '../../../app/session/user.ts';

/** What a widget needs to take applications to pitch; nothing for a user who may not apply. */
export function usePitching(): PitchingProps {
  const { roadshows, files } = useApi();
  const applicant = useApplicant();
  const inPark = useInPark();
  return useMay('loans.apply') && inPark
    ? { ...applicant, upload: files.upload, onPitch: roadshows.apply }
    : {};
}

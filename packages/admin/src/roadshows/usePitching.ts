import type { PitchingProps } from '@biopark/ui';
import { useApi } from '../session/useApi.ts';
import { useApplicant } from '../session/useApplicant.ts';
import { useInPark, useMay } from '../session/user.ts';

/** What a widget needs to take applications to pitch; nothing for a user who may not apply. */
export function usePitching(): PitchingProps {
  const { roadshows, files } = useApi();
  const applicant = useApplicant();
  const inPark = useInPark();
  return useMay('loans.apply') && inPark
    ? { ...applicant, upload: files.upload, onPitch: roadshows.apply }
    : {};
}

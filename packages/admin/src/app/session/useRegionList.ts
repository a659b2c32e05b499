import { useMemo } from 'react';
import { useParkInfo } from './useParkInfo.ts';

/** The regions come with the park's description, so that the bill lists need no call of their own. */
export function useRegionList() {
  const park = useParkInfo();
  return useMemo(
    () => ({
      regions: [park?.regions, park?.retiredRegions].flatMap((names = [], retired) =>
        names.map((id) => ({ id, name: id, retired: retired > 0 })),
      ),
    }),
    [park],
  );
}

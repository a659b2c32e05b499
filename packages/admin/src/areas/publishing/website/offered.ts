import { sitePaths as paths, type ParkModule } from '@biopark/domain/internal';

/** Each module's pages on the site, and the forms in the admin that the site leads to. */
const modulePaths: Record<ParkModule, string[]> = {
  gate: [],
  safety: [],
  meetings: [],
  catalogue: [],
  activities: [],
  appointments: [paths.labs, paths.visit, '/Laboratory', '/ApplyWatch'],
  demands: [paths.services, '/CommonForm'],
  loans: [paths.finance, '/Financial', '/FinancialDetails', '/immediatelyApply'],
  roadshows: [paths.roadshows, '/road-show'],
  grading: [paths.hatch, '/hatchService'],
  suggestions: ['/suggestionSend'],
};

/** Tells the paths that belong to none of the modules. */
export function offeredWithout(modulesOff: readonly ParkModule[]): (path: string) => boolean {
  const shut = modulesOff.flatMap((module) => modulePaths[module]);
  return (path) => {
    const bare = `${path.replace(/[?#].*/, '')}/`.toLowerCase();
    return !shut.some((start) => bare.startsWith(`${start.toLowerCase()}/`));
  };
}

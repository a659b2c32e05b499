import type { Area } from '../backend/area.ts';

export const activitiesArea: Area = { handlers: [] };

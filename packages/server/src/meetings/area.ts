import type { Area } from '../backend/area.ts';

export const meetingsArea: Area = { handlers: [] };

import type { Area } from '../backend/area.ts';

export const cockpitArea: Area = { handlers: [] };

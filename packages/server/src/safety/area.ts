import type { Area } from '../backend/area.ts';

export const safetyArea: Area = { handlers: [] };

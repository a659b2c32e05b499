import type { Area } from '../backend/area.ts';

export const appointmentsArea: Area = { handlers: [] };

import type { Area } from '../backend/area.ts';

export const organisationArea: Area = { handlers: [] };

import type { InputOf } from '../../../core/validation/inputOf.ts';
import { readCall, writeCall } from '../../../core/wire/call.ts';
import type { columnGrantsEditSchema } from './schemas.ts';

/** A place on the park's site that holds a menu. */
export interface SiteLocation {
  id: string;
  title: string;
  columnCount: number;
}

export interface SiteColumn {
  id: string;
  title: string;
}

/** Lets a member of staff maintain one column. */
export interface ColumnGrant {
  locationId: string;
  columnId: string;
}

export interface ColumnGrantsEdit extends InputOf<typeof columnGrantsEditSchema> {}

export const contentRightCalls = {
  locations: readCall<{ codes?: string[] }, SiteLocation[]>('/company/content/locationList'),
  columns: readCall<{ locationId: string }, SiteColumn[]>('/company/content/menuList'),
  grants: readCall<{ adminId: string }, ColumnGrant[]>('/company/content/getPermissions'),
  save: writeCall<ColumnGrantsEdit>('/company/content/savePermissions'),
};

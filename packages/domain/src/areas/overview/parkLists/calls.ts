import type { ListEntry, ParkListName, ParkLists } from '../../../core/lists/parkLists.ts';
import { bareCall, readCall, writeCall } from '../../../core/wire/call.ts';

/** An entry as whoever keeps the list sees it. */
export interface KeptEntry extends ListEntry {
  /** A record has it or something under it, so it cannot be deleted. */
  used: boolean;
  children?: readonly KeptEntry[];
}

export interface EntryPlace {
  list: ParkListName;
  /** The ids from the top of the list down to the entry. */
  path: string[];
}

/** Adds under the entry at `path`, or with an empty one at the top. */
export interface NewEntries extends EntryPlace {
  names: string[];
}

export interface EntryRenaming extends EntryPlace {
  name: string;
  /** The name that was read. The call is refused if someone has changed it since. */
  formerName: string;
}

export interface EntryRetirement extends EntryPlace {
  /** False brings it back. */
  retired: boolean;
}

export interface EntryMove extends EntryPlace {
  /** The place among its neighbours, from 0. */
  to: number;
}

export const parkListCalls = {
  all: bareCall<ParkLists>('/parkList/all'),
  entries: readCall<{ list: ParkListName }, KeptEntry[]>('/parkList/entries'),
  add: writeCall<NewEntries>('/parkList/add'),
  rename: writeCall<EntryRenaming>('/parkList/rename'),
  setRetired: writeCall<EntryRetirement>('/parkList/setRetired'),
  move: writeCall<EntryMove>('/parkList/move'),
  delete: writeCall<EntryPlace>('/parkList/delete'),
};

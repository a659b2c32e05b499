export {
  companyCalls,
  type Company,
  type CompanyEdit,
  type CompanyEntry,
  type CompanyMoveOut,
  type CompanyProfile,
  type CompanyQuery,
  type CompanyRecord,
  type CompanyRegisterFilters,
  type CompanyRegisterQuery,
} from './calls.ts';
export { creditCheckCharacter, isCreditCode } from './creditCode.ts';
export {
  placeCalls,
  SYNTHETIC_CITY,
  type AreaNode,
  type BuildingNode,
  type NewRooms,
  type Room,
  type RoomEdit,
  type RoomQuery,
  type RoomTotals,
} from './places.ts';
export { REGIONS } from './regions.ts';
export { floorName, roomNumbersIn } from './rooms.ts';

export { AreaInput, type AreaInputProps } from './AreaInput.tsx';
export { CompanyPage, type CompanyPageProps } from './CompanyPage.tsx';
export { CompanyRegister, type CompanyRegisterProps } from './CompanyRegister.tsx';
export { RoomsInput, type RoomsInputProps } from './RoomsInput.tsx';
export { RoomTable, type RoomTableProps } from './RoomTable.tsx';
export type { CompanyManagement } from './useCompanyChanges.tsx';

import { RoomTable } from '@biopark/ui';
import { useList } from '../lists/useList.ts';
import { useApi } from '../session/connection.ts';
import { useCompanyLink } from './useCompanyLink.ts';

export function RoomScreen() {
  const { places } = useApi();
  return (
    <RoomTable
      {...useList('rooms', places.rooms, { keyword: '', companyName: '', region: '', state: '' })}
      linkToCompany={useCompanyLink('AreaManage')}
      onAdd={places.addRooms}
      onEdit={places.editRoom}
      onDelete={places.deleteRoom}
    />
  );
}

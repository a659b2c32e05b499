import { RegionDutyTable, RoomTable, TabStrip } from '@biopark/ui';
import { useList } from '../../../app/lists/useList.ts';
import { useShortList } from '../../../app/lists/useShortList.ts';
import { useTabInUrl } from '../../../app/lists/useTabInUrl.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { useCompanyLink } from './useCompanyLink.ts';

function Rooms() {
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

function Stewards() {
  const { duties } = useApi();
  return (
    <RegionDutyTable
      {...useShortList('regionDuties', duties.regions)}
      loadStaff={duties.candidates}
      onEdit={duties.setStewards}
    />
  );
}

export function RoomScreen() {
  const tabs = useTabInUrl([
    { id: 'rooms', label: '房间' },
    { id: 'stewards', label: '区域负责人' },
  ]);
  return (
    <TabStrip label="楼栋与房间" {...tabs}>
      {tabs.value === 'rooms' ? <Rooms /> : <Stewards />}
    </TabStrip>
  );
}

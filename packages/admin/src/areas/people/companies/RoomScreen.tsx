import { BuildingTable, RegionDutyTable, RoomTable, TabStrip } from '@biopark/ui';
import { useList } from '../../../app/lists/useList.ts';
import { useShortList } from '../../../app/lists/useShortList.ts';
import { useTabInUrl } from '../../../app/lists/useTabInUrl.ts';
import { useDestination } from '../../../app/routing/useDestination.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { useCompanyLink } from './useCompanyLink.ts';

function Rooms() {
  const { places, roomSheets } = useApi();
  return (
    <RoomTable
      {...useList('rooms', places.rooms, { keyword: '', companyName: '', region: '', state: '' })}
      buildings={useShortList('buildings', places.buildings).rows}
      linkToCompany={useCompanyLink('AreaManage')}
      onAdd={places.addRooms}
      onImport={roomSheets.import}
      onDownloadTemplate={roomSheets.template}
      onEdit={places.editRoom}
      onDelete={places.deleteRoom}
    />
  );
}

function Buildings() {
  const { places } = useApi();
  const destination = useDestination();
  return (
    <BuildingTable
      {...useShortList('buildings', places.buildings)}
      linkToBuilding={({ id }) => destination(`/roomMap?buildingId=${id}`)}
      onAdd={places.addBuilding}
      onEdit={places.editBuilding}
      onDelete={places.deleteBuilding}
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
    { id: 'buildings', label: '楼栋' },
    { id: 'stewards', label: '区域负责人' },
  ]);
  return (
    <TabStrip label="楼栋与房间" {...tabs}>
      {{ rooms: <Rooms />, buildings: <Buildings />, stewards: <Stewards /> }[tabs.value]}
    </TabStrip>
  );
}

import { roomStateLabels, type RoomState } from '@biopark/domain/internal';
import { Button, RoomMap } from '@biopark/ui';
import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'react-router';
import { useRouteTable } from '../../../app/routing/routeTable.ts';
import { mayOpen } from '../../../app/routing/routeTypes.ts';
import { useDestination } from '../../../app/routing/useDestination.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { useMay, useUser } from '../../../app/session/user.ts';
import { useCompanyLink } from './useCompanyLink.ts';

const isState = (text: string): text is RoomState => Object.hasOwn(roomStateLabels, text);

export function RoomMapScreen() {
  const { places } = useApi();
  const destination = useDestination();
  const [search, setSearch] = useSearchParams();
  const { data, error, refetch } = useQuery({
    queryKey: ['roomMap'],
    queryFn: ({ signal }) => places.roomMap({ signal }),
  });
  const { region, buildingId, keyword, state = '' } = Object.fromEntries(search);
  const contracts = useRouteTable().routeAt('/contractManage');
  const user = useUser();
  return (
    <RoomMap
      park={data}
      error={data ? undefined : error}
      onReload={() => void refetch()}
      query={{ region, buildingId, keyword, state: isState(state) ? state : '' }}
      onQueryChange={(query) => setSearch(Object.entries(query).filter(([, value]) => value))}
      linkToCompany={useCompanyLink('roomMap')}
      linkToLease={
        contracts && mayOpen(user, contracts)
          ? ({ contractNo }) =>
              destination(
                `/contractManage?${new URLSearchParams({ contractNo, lastHref: 'roomMap' })}`,
              )
          : undefined
      }
      emptyAction={
        useMay('companies.manage') && (
          <Button variant="primary" onClick={destination('/AreaManage').onOpen}>
            登记房间
          </Button>
        )
      }
    />
  );
}

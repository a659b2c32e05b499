import {
  PARK_LIST_NAMES,
  parkListKinds,
  type ParkListName,
  type ParkModule,
} from '@biopark/domain/internal';
import { ParkListEditor, TabStrip } from '@biopark/ui';
import { useShortList } from '../../../app/lists/useShortList.ts';
import { useTabInUrl } from '../../../app/lists/useTabInUrl.ts';
import { isOff } from '../../../app/routing/routeTypes.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { useUser } from '../../../app/session/user.ts';

/** A list that only one module uses goes with it. */
const modules: Partial<Record<ParkListName, ParkModule>> = {
  labs: 'appointments',
  visitPlaces: 'appointments',
  propertyTypes: 'demands',
  supplyTypes: 'demands',
};

const tabOf = (id: ParkListName) => ({ id, label: parkListKinds[id].label });

function Editor({ list }: { list: ParkListName }) {
  const { parkLists } = useApi();
  return (
    <ParkListEditor
      list={list}
      {...useShortList(`parkList/${list}`, (options) => parkLists.entries({ list }, options))}
      onAdd={parkLists.add}
      onRename={parkLists.rename}
      onSetRetired={parkLists.setRetired}
      onMove={parkLists.move}
      onDelete={parkLists.delete}
    />
  );
}

export function ParkListsScreen() {
  const user = useUser();
  const tabs = useTabInUrl([
    tabOf('regions'),
    ...PARK_LIST_NAMES.filter((id) => id !== 'regions' && !isOff(user, modules[id])).map(tabOf),
  ]);
  return (
    <TabStrip label="园区选项" {...tabs}>
      <Editor key={tabs.value} list={tabs.value} />
    </TabStrip>
  );
}

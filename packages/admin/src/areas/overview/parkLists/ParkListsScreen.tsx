import { PARK_LIST_NAMES, parkListKinds, type ParkListName } from '@biopark/domain/internal';
import { ParkListEditor, TabStrip } from '@biopark/ui';
import { useShortList } from '../../../app/lists/useShortList.ts';
import { useTabInUrl } from '../../../app/lists/useTabInUrl.ts';
import { useApi } from '../../../app/session/useApi.ts';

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
  const tabs = useTabInUrl([
    tabOf('regions'),
    ...PARK_LIST_NAMES.filter((id) => id !== 'regions').map(tabOf),
  ]);
  return (
    <TabStrip label="园区选项" {...tabs}>
      <Editor key={tabs.value} list={tabs.value} />
    </TabStrip>
  );
}

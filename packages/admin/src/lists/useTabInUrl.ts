import { useSearchParams } from 'react-router';

/**
 * Keeps a `TabStrip`'s open tab in the URL as `tab`; the first needs none. Changing the tab drops the
 * rest of the query, which belongs to the list that is left.
 */
export function useTabInUrl<const Tab extends { id: string; label: string }>(
  tabs: readonly [Tab, ...Tab[]],
) {
  const [search, setSearch] = useSearchParams();
  const value: Tab['id'] = (tabs.find(({ id }) => id === search.get('tab')) ?? tabs[0]).id;
  return {
    tabs,
    value,
    onValueChange: (tab: Tab['id']) => setSearch(tab === tabs[0].id ? {} : { tab }),
  };
}

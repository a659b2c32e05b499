import { useSearchParams } from 'react-router';

interface Tab {
  id: string;
  label: string;
}

/**
 * Keeps a `TabStrip`'s open tab in the URL as `tab`; the first needs none. Changing the tab drops the
 * rest of the query, which belongs to the list that is left.
 */
export function useTabInUrl<const Tabs extends readonly [Tab, ...Tab[]]>(tabs: Tabs) {
  const [search, setSearch] = useSearchParams();
  const value: Tabs[number]['id'] = (tabs.find(({ id }) => id === search.get('tab')) ?? tabs[0]).id;
  return {
    tabs,
    value,
    onValueChange: (tab: Tabs[number]['id']) => setSearch(tab === tabs[0].id ? {} : { tab }),
  };
}

import { useQuery } from '@tanstack/react-query';
import { useStored } from '../storage/useStored.ts';
import { useConnection } from './connection.ts';
import { useUser } from './user.ts';

const MOST_RECENT = 8;

/** The paths of the user's starred screens, which the server keeps, and of their last ones, which the browser does. */
export function useShortcuts() {
  const {
    api: { preferences },
    queries,
  } = useConnection();
  const { id, whetherPop } = useUser();
  const { data: favourites } = useQuery({
    queryKey: ['favourites'],
    queryFn: ({ signal }) => preferences.favourites({ signal }),
    enabled: !whetherPop,
    meta: { keptOnWrite: true },
  });
  const [recent = [], setRecent] = useStored<string[]>('preference', `recent.${id}`);
  return {
    favourites,
    recent,
    visit: (path: string) =>
      setRecent([path, ...recent.filter((other) => other !== path)].slice(0, MOST_RECENT)),
    async star(path: string, favourite: boolean) {
      await preferences.setFavourite({ path, favourite });
      await queries.invalidateQueries({ queryKey: ['favourites'] });
    },
  };
}

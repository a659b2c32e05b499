import { useSearchParams } from 'react-router';

/** Keeps a list's open record in the URL as `id`, so that a message can link to it. */
export function useOpenedInUrl() {
  const [search, setSearch] = useSearchParams();
  return {
    openedId: search.get('id'),
    onOpenedIdChange(id: string | null) {
      const next = new URLSearchParams(search);
      if (id) next.set('id', id);
      else next.delete('id');
      setSearch(next, { replace: true });
    },
  };
}

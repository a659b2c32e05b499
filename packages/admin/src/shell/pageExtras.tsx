import { Button, useFeedback } from '@biopark/ui';
import { Star } from 'lucide-react';
import { useEffect, useEffectEvent } from 'react';
import { useShortcuts } from '../app/session/useShortcuts.ts';
import { screenNotes } from './screenNotes.ts';

/** Stars the open page, and notes it among the recent ones. */
export function FavouriteButton({ path }: { path: string }) {
  const { attempt } = useFeedback();
  const { favourites, visit, star } = useShortcuts();
  const note = useEffectEvent(visit);
  useEffect(() => note(path), [path]);
  const starred = favourites?.includes(path) ?? false;
  return (
    <Button
      variant="quiet"
      aria-label="收藏本页"
      aria-pressed={starred}
      icon={<Star fill={starred ? 'currentColor' : 'none'} />}
      onClick={() => void attempt(() => star(path, !starred))}
    />
  );
}

export const PageNote = ({ path }: { path: string }) => screenNotes[path];

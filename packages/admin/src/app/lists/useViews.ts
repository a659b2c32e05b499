import type { ListViews } from '@biopark/ui';
import { use } from 'react';
import { ConnectionContext } from '../session/connection.ts';

/** A list's saved views. The public site has no user, and so none. */
export function useViews(list: string): ListViews | undefined {
  const preferences = use(ConnectionContext)?.api.preferences;
  return (
    preferences && {
      load: (options) => preferences.views({ list }, options),
      onSave: (view) => preferences.saveView({ ...view, list }),
      onDelete: (name) => preferences.deleteView({ list, name }),
    }
  );
}

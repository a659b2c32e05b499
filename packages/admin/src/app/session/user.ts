import type { CurrentUser, Permission } from '@biopark/domain/internal';
import { createContext, use } from 'react';

export const UserContext = createContext<CurrentUser | null>(null);

export function useUser(): CurrentUser {
  const user = use(UserContext);
  if (!user) throw new Error('This screen needs a signed-in user.');
  return user;
}

/** Only decides what is offered; the server checks every call. */
export const useMay = (permission: Permission): boolean =>
  useUser().permissions.includes(permission);

/** False once the user's company has moved out: a screen then offers no way to file or change. */
export const useInPark = (): boolean => !useUser().movedOutOn;

import { tokenStorage } from '@biopark/api-client';
import { useNavigate } from 'react-router';
import { useConnection } from './connection.ts';

export function useLogout(): () => Promise<void> {
  const { api, forgetData } = useConnection();
  const navigate = useNavigate();
  return async () => {
    // This browser forgets the session even when the server cannot be told.
    await api.accounts.logout().catch(() => undefined);
    tokenStorage.clear();
    await navigate('/login');
    forgetData();
  };
}

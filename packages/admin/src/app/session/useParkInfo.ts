import { useQuery } from '@tanstack/react-query';
import { useConnection } from './connection.ts';

export const useParkInfo = () => useQuery(useConnection().parkQuery).data;

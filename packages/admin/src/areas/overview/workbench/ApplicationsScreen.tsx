import { ApplicationList } from '@biopark/ui';
import { useNavigate } from 'react-router';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';

export function ApplicationsScreen() {
  const list = useList('applications', useApi().workbench.applications, { keyword: '', stage: '' });
  return <ApplicationList {...list} onOpen={useNavigate()} />;
}

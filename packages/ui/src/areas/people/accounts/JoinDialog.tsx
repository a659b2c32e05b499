import type { JoinRequest } from '@biopark/domain/internal';
import { joinRequestFormSchema } from '@biopark/domain/internal/schemas';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { WantedCompanyField, WantedRoleField } from './joinFields.tsx';

interface JoinDialogProps {
  search: SearchOptions;
  onAsk(request: JoinRequest): Promise<unknown>;
  onClose(): void;
}

export const JoinDialog = ({ search, onAsk, onClose }: JoinDialogProps) => (
  <FormDialog
    title="申请加入企业"
    size="small"
    schema={joinRequestFormSchema}
    initial={{ company: null, roleId: 'member' }}
    onSubmit={({ company, roleId }) =>
      onAsk({ companyId: company?.value ?? '', roleIds: [roleId] })
    }
    successMessage="申请已提交，请等待审核"
    onClose={onClose}
  >
    <WantedCompanyField search={search} required />
    <WantedRoleField />
  </FormDialog>
);

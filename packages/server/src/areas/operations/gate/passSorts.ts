import { passMinute, passStateLabels, type GateDirection } from '@biopark/domain/internal';
import { sql } from 'kysely';
import { sortsOver } from '../../../platform/db/ordering.ts';

const { byValue, byName, byCompany, byState } = sortsOver('passes');

const shared = {
  passNumber: byValue('passNumber'),
  companyName: byCompany(),
  plateNumber: byName('plateNumber'),
};

export const passSorts = {
  ...shared,
  contacts: byName('contacts'),
  validFrom: byValue('validFrom'),
  state: byState(
    (now) =>
      sql`case when passes.state in ('pending', 'approved') and passes.valid_until < ${passMinute(now)} then 'expired' else passes.state end`,
    Object.keys(passStateLabels),
  ),
};

const byPassage = (direction: GateDirection) =>
  byValue(
    () =>
      sql`(select max(verified_at) from verifications where pass_id = passes.id and direction = ${direction})`,
  );

export const passageSorts = {
  ...shared,
  verifyChoice: byValue(() => sql`case when passes.state = 'inside' then 1 else 2 end`),
  in: byPassage('in'),
  out: byPassage('out'),
};

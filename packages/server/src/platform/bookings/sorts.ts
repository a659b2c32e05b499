import { sortsOver } from '../db/ordering.ts';
import { statusOf } from './lapses.ts';

const { byValue, byName } = sortsOver('b');

export const bookingSorts = {
  title: byName('title'),
  applicantCompany: byName('applicant.name'),
  contactName: byName('contactName'),
  startTime: byValue('startTime'),
  status: byValue((now) => statusOf({ now })),
};

export const orderSorts = {
  ...bookingSorts,
  mark: byValue('mark'),
  ownerCompany: byName('owner.name'),
};

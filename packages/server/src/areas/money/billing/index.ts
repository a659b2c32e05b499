export { waitingBill } from './waitingBill.ts';

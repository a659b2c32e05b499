import { parkDate } from '@biopark/domain';
import { useEnvironment } from '../../../../foundation/theme/environment.ts';

export const useThisYear = (): number => Number(parkDate(useEnvironment().now()).slice(0, 4));

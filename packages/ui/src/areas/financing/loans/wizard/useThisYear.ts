import { parkDate } from '@biopark/domain/internal';
import { useEnvironment } from '../../../../foundation/theme/environment.ts';

export const useThisYear = (): number => Number(parkDate(useEnvironment().now()).slice(0, 4));

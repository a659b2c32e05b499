export { ownNameSchema, userRenameSchema } from '../accounts/schemas.ts';

export {
  missingBillChoiceSchema,
  terminationCorrectionSchema,
  terminationQuestionSchema,
  terminationWithdrawalFormSchema,
  terminationWithdrawalSchema,
} from '../contracts/schemas.ts';

export {
  suggestionCalls,
  type NewSuggestion,
  type Suggestion,
  type SuggestionChannel,
  type SuggestionDetail,
  type SuggestionFilters,
  type SuggestionFollowUp,
  type SuggestionQuery,
  type SuggestionReply,
} from './calls.ts';
export {
  SUGGESTION_CATEGORIES,
  suggestionLimits,
  suggestionStateLabel,
  suggestionWording,
} from './channels.ts';

export { OwnSuggestions, type OwnSuggestionsProps } from './OwnSuggestions.tsx';
export { SuggestionDesk, type SuggestionDeskProps } from './SuggestionDesk.tsx';

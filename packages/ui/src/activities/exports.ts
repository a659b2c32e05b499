export { ActivityBoard, type ActivityBoardProps } from './ActivityBoard.tsx';
export { ActivityReview, type ActivityReviewProps } from './ActivityReview.tsx';
export { OwnActivities, type OwnActivitiesProps } from './OwnActivities.tsx';

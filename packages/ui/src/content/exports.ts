export { ArticleLabelTable, type ArticleLabelTableProps } from './ArticleLabelTable.tsx';
export { ArticleTable, type ArticleTableProps } from './ArticleTable.tsx';
export { BannerTable, type BannerTableProps } from './BannerTable.tsx';
export { CompanyPostReview, type CompanyPostReviewProps } from './CompanyPostReview.tsx';
export { OwnCompanyPosts, type OwnCompanyPostsProps } from './OwnCompanyPosts.tsx';

const applicants = ['admin', 'tenant1', 'tenant2'];
const banks = ['admin', 'bank1', 'bank2'];
const readers = [...applicants, ...banks, 'reviewer', 'service'];

export const permitted = [
  [/^\/service\/apply\/(list|detail|export|getUserLog|getBankList|getAfterLoanFiles)$/, readers],
  [/^\/service\/apply\/addAfterLoanFile$/, [...applicants, ...banks]],
  [
    /^\/service\/apply\/(getPrefill|saveDraft|add|update|deleteDraft|reject|copy|resubmitFile|getPerson|transfer|acceptOffer)$/,
    applicants,
  ],
  [/^\/service\/loansCheck\/currentUserCheckPower$/, readers],
  [/^\/service\/loansCheck\/(loansCheck|loansCheckDetail)$/, [...banks, 'reviewer']],
  [/^\/service\/loansCheck\/addFirstCheck$/, ['admin', 'reviewer']],
  [/^\/service\/loansCheck\/(addSecondCheck|amendOffer)$/, banks],
];

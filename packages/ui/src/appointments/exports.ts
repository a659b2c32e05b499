export { LabChecklistTree, type LabChecklistTreeProps } from './LabChecklistTree.tsx';

export { controlClassesOf, controlMark, MAX_PASS_THINGS } from '../gate/labels.ts';

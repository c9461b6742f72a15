export { type Change, type Edit, edited, type Place, valueIn } from './edit.ts';
export { type ProposedEdit, proposeEdit } from './proposal.ts';
export { invalidEdit } from './refusals.ts';

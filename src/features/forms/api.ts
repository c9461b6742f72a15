export { type Care, careOf } from './care.ts';
export {
  type Desk,
  deskAt,
  liveDesk,
  madeLive,
  refreshed,
  type Spot,
  saveStep,
  stateOf,
  stepsExpired,
} from './desk.ts';
export { type Field, fieldAt, type Group, hasOwnId, isValue, type List, shopFields, type Value } from './fields.ts';
export {
  type Fault,
  isOptional,
  LONGEST_INPUT,
  type OpenForm,
  openForm,
  readForm,
  type Step,
  suggestedFor,
} from './form.ts';
export { type Layout, layoutsOf, type Question, startersOf } from './layout.ts';
export { findEntries, move, removal } from './lists.ts';
export { namesFor } from './names.ts';
export { encodePath, entriesAt } from './places.ts';
export type { Typed } from './tables.ts';
export { writeValue } from './values/text.ts';

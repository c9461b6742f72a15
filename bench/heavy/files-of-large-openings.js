// After 1,000,000 boxes in large openings, a player asks four times for their data and twice for their proof.
import { askForFiles, LARGE_OPENINGS, serverWithHistory } from '../support/long-history.js';

export const prepare = (game) => serverWithHistory(game, LARGE_OPENINGS);

export const run = askForFiles;

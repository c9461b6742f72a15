// After 1,000,000 boxes in small openings, a player asks four times for their data and twice for their proof.
import { askForFiles, SMALL_OPENINGS, serverWithHistory } from '../support/long-history.js';

export const prepare = (game) => serverWithHistory(game, SMALL_OPENINGS);

export const run = askForFiles;

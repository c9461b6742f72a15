// Lets `npm test` and `npm run dev` work in a fresh clone, and after a pull that changed the dependencies.
import { installUnlessPresent, lockedPackages } from './dependencies.js';

installUnlessPresent(lockedPackages());

import { FEATURES } from '../support/features.ts';

export const routes = FEATURES.flatMap((feature) => feature.handlers ?? []).map(({ route }) => route);
export const openRoutes = new Set(routes.filter(({ open }) => open).map(({ name }) => name));
export const routesOtherThan = (wanted) => new Set(routes.map(({ name }) => name).filter((name) => !wanted.test(name)));

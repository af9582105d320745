export { cli, dist, root } from '../../scripts/build/paths.ts';

// The directions that imports may take, for dependency-cruiser.

/** @param {string} name @param {string} from @param {object} to */
const forbid = (name, from, to) => ({ name, severity: 'error', from: { path: from }, to });

export default {
  forbidden: [
    forbid('engine-stands-alone', '^engine/', { path: '^(worker|web|bridge)/' }),
    forbid('terminal-knows-no-lab', '^engine/terminal/', { path: '^engine/(lab|peers|protocol)/' }),
    forbid('worker-knows-no-page', '^worker/', { path: '^(web|bridge)/' }),
    forbid('page-knows-no-bridge', '^web/', { path: '^bridge/' }),
    forbid('bridge-knows-no-page', '^bridge/', { path: '^(worker|web)/' }),
    forbid('enter-the-engine-by-an-index', '^(worker|web|bridge)/', {
      path: '^engine/',
      pathNot: '/(index|light|queries)[.]ts$',
    }),
    forbid('page-takes-values-from-the-light-entry', '^web/', {
      path: '^engine/(?!light[.]ts)',
      dependencyTypesNot: ['type-only'],
    }),
    forbid('node-only-in-bridge', '^(engine|worker|web)/', { dependencyTypes: ['core'] }),
    forbid('source-needs-no-tests', '^(engine|worker|web|bridge)/', { path: '^(tests|scripts)/' }),
    forbid('library-loads-no-peer', '^engine/index[.]ts$', {
      path: '^node_modules/(@xterm|ghostty-web|@lydell)',
      reachable: true,
    }),
    // A shell's words, parameters and arithmetic nest in each other, and so do their readers.
    forbid('no-cycles', '^(?!engine/lab/import/shell/)(engine|worker|web|bridge)/', {
      circular: true,
      viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] },
    }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'svelte', 'default'],
    },
  },
};

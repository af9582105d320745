/** Node hands a CommonJS package over as `default`; a bundler may not. */
export function commonJsExports<Module extends object>(module: Module): Module {
  return (module as { default?: Module }).default ?? module;
}

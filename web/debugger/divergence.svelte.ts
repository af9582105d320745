/** The step at which the backends that were last compared part, for the scrubber to mark. */
export const divergence = $state<{ step: number | null }>({ step: null });

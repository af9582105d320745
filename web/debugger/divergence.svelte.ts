/** The first divergence of the last comparison, for the scrubber to mark. */
export const divergence = $state<{ step: number | null }>({ step: null });

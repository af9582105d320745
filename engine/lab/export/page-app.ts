/** The file beside the built page that holds the code of saved pages. */
export const SAVED_PAGE_APP = 'saved-page.js';

/** What a results file may hold. A 10,000-table field has about 270,000 results. */
export const MAX_FILE_BYTES = 100 * 1024 * 1024;
export const MAX_RESULTS = 500_000;
export const MAX_BOARD = 9999;
export const MAX_XML_DEPTH = 32;
export const MAX_XML_ELEMENTS = 6_000_000;
export const MAX_LABEL_LENGTH = 80;
export const MAX_WEIGHTED_SCORES = 12;
/** 7NT redoubled, vulnerable, down thirteen. */
export const MAX_SCORE = 7600;

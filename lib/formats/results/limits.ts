/** What a results file may hold. A 10,000-table field has about 270,000 results. */
export const MAX_FILE_BYTES = 256 * 1024 * 1024;
/** Through a browser. The server refuses a larger request. */
export const MAX_UPLOAD_BYTES = 128 * 1024 * 1024;
export const MAX_RESULTS = 1_000_000;
export const MAX_BOARD = 9999;
/** Levels of XML or JSON. */
export const MAX_DEPTH = 32;
export const MAX_XML_ELEMENTS = 8_000_000;
export const MAX_LABEL_LENGTH = 80;
export const MAX_WEIGHTED_SCORES = 12;
/** 7NT redoubled, vulnerable, down thirteen. */
export const MAX_SCORE = 7600;

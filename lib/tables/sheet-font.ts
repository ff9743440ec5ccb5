/** Where a workbook names no font, a spreadsheet sets its bold cells in another one. */
export const SHEET_FONT = { fontFamily: "Arial", fontSize: 10 };

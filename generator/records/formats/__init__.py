"""Internal. Bytes → lines and boxes: text, tables, workbooks and Word."""

"""Languages other than English: each is a folder of gettext PO files."""

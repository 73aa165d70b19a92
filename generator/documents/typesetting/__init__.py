"""Internal. Templates, Markdown, columns and page furniture."""

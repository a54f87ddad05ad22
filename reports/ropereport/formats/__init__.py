"""The same summary as a page, Markdown, JUnit, CSV and terminal text."""

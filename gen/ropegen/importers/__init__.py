"""Other tools' files to case files: a reader for each format makes drafts, which are then checked and written."""

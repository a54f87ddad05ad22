"""Run folders on disk: how they are written safely, and read back."""
